import sys

import pytest

from benchmarks import faults


@pytest.mark.skipif(sys.platform != "linux", reason="it limits the file size of another process")
def test_a_short_run_of_faults_breaks_no_promise():
    assert faults.run(kills=2, seed=1) == []
