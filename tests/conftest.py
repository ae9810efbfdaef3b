import signal

import pytest

# A shell's background job ignores Ctrl-C, and so would the servers that the tests stop with it.
signal.signal(signal.SIGINT, signal.default_int_handler)


@pytest.fixture(autouse=True, scope="session")
def private_cache(tmp_path_factory):
    """No test reads or fills the user's own cache."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("GYOKAN_CACHE", str(tmp_path_factory.mktemp("cache")))
        yield
