from pathlib import Path

from gyokan.spec.discovery import book_folder, find_pages


def touch(root, *names):
    for name in names:
        (root / name).parent.mkdir(parents=True, exist_ok=True)
        (root / name).write_text("")


def test_pages_are_found_in_order_and_once(tmp_path):
    touch(
        tmp_path,
        "b.yaml",
        "a/式.yml",
        "a/book.yaml",
        "a/notes.md",
        "mkdocs.yml",
        ".#b.yaml",
        ".git/c.yaml",
    )
    assert find_pages([tmp_path / "b.yaml", tmp_path]) == [
        tmp_path / "a/式.yml",
        tmp_path / "b.yaml",
    ]


def test_a_link_out_of_the_folder_is_not_followed(tmp_path):
    touch(tmp_path, "outside/secret.yaml", "book/page.yaml")
    (tmp_path / "book/file.yaml").symlink_to(tmp_path / "outside/secret.yaml")
    (tmp_path / "book/folder").symlink_to(tmp_path / "outside")
    (tmp_path / "book/loop").symlink_to(tmp_path / "book")
    assert find_pages([tmp_path / "book"]) == [tmp_path / "book/page.yaml"]


def test_a_page_belongs_to_the_nearest_book(tmp_path, monkeypatch):
    touch(tmp_path, "outer/book.yaml", "outer/inner/book.yaml", "outer/inner/ch1/page.yaml")
    assert book_folder(tmp_path / "outer/inner/ch1/page.yaml") == tmp_path / "outer/inner"
    assert book_folder(tmp_path / "outer/../page.yaml") is None
    monkeypatch.chdir(tmp_path / "outer/inner/ch1")
    assert book_folder(Path("page.yaml")) == Path("..")
