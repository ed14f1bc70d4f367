#!/usr/bin/env bash
# Makes .cache/python, a Python with PyTorch's CPU build, for training and its tests.
# PyPI's PyTorch for Linux is a CUDA build of several GB, so this one comes from conda-forge.
set -euo pipefail
cd "$(dirname "$0")/.."

environment="${XDG_CACHE_HOME:-$HOME/.cache}/leaf-scout/python"
if [ ! -x "$environment/bin/python" ]; then
  command -v micromamba >/dev/null || { echo "Install micromamba first: https://mamba.readthedocs.io" >&2; exit 1; }
  micromamba create --yes --quiet --prefix "$environment" --channel conda-forge \
    python=3.12 'pytorch=2.13=cpu*' torchvision pip
fi
"$environment/bin/python" -m pip install --quiet --root-user-action ignore -r models/training/requirements.txt
mkdir -p .cache
ln -sfn "$environment" .cache/python
