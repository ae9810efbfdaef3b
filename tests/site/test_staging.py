from gyokan.site.staging import Staging


def test_a_build_killed_between_its_two_renames_is_undone_by_the_next(tmp_path):
    previous = tmp_path / ".site.building/previous"
    previous.mkdir(parents=True)
    (previous / "index.html").write_text("good")
    staging = Staging(tmp_path / "site")
    staging.open()
    staging.close()
    assert (tmp_path / "site/index.html").read_text() == "good"
    assert not previous.parent.exists()


def test_what_a_killed_build_had_written_is_never_published(tmp_path):
    staging = Staging(tmp_path / "site")
    staging.folder.mkdir(parents=True)
    (staging.folder / "half.html").touch()
    staging.open()
    staging.publish()
    staging.close()
    assert list((tmp_path / "site").iterdir()) == []
