import subprocess
import sys
from pathlib import Path


def test_the_export_starts_no_telemetry(tmp_path):
    program = "import models.training.export.graph as graph; graph.onnxruntime.SessionOptions()"
    root = Path(__file__).parents[3]
    subprocess.run([sys.executable, "-c", program], cwd=root, env={"HOME": tmp_path}, check=True)
    # The runtime would keep an id and its queue there.
    assert not list(tmp_path.rglob(".onnxruntime"))
