#!/usr/bin/env bash
# Makes .cache/python, a Python with PyTorch, for training and its tests.
# Its version is one behind the latest, for which onnxruntime has no build yet.
set -euo pipefail
cd "$(dirname "$0")/.."

python="python$(<.python-version)"
# Clones share it, since PyTorch takes several GB.
environment="${XDG_CACHE_HOME:-$HOME/.cache}/leaf-scout/$python"
[ -x "$environment/bin/python" ] || "$python" -m venv "$environment"
"$environment/bin/python" -m pip install --quiet --no-compile -r models/training/requirements.txt
mkdir -p .cache
ln -sfn "$environment" .cache/python
