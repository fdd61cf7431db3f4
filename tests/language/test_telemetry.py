import os
import subprocess
import sys

from tests.conftest import NOWHERE


def test_checking_a_sentence_leaves_no_device_id_behind(tmp_path):
    home = tmp_path / "home"
    home.mkdir()
    # onnxruntime keeps quiet where it sees signs of CI, so the command gets a bare environment.
    # Should it try to upload, the proxy leads nowhere.
    bare = {"HOME": str(home), "PATH": os.environ["PATH"], "https_proxy": NOWHERE, "http_proxy": NOWHERE}
    command = [sys.executable, "-c", "from grammar_quest.cli.main import main; main()", "check"]

    done = subprocess.run(command, input="She have a cat.", env=bare, capture_output=True, text=True)

    assert "[have → has]" in done.stdout
    assert list(home.rglob("*")) == []
