import shutil
import sys

import pytest

from benchmarks.faults.run import run


@pytest.mark.skipif(sys.platform != "linux", reason="it forks, and limits the file size of another process")
def test_a_lesson_with_a_few_faults_breaks_no_promise(stocked, tmp_path):
    assert run(shutil.copytree(stocked, tmp_path / "data"), kills=6, seed=1, pupils=1) == []
