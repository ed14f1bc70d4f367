import copy
import math

import onnx
import pytest
import torch

from models.training.export.graph import Shipped, run_onnx, to_onnx
from models.training.export.model_file import built_in_manifest, paint_test_picture
from models.training.export.quantise import int8_nodes, quantised
from models.training.network.blocks import RepHDWConv, fold
from models.training.network.opinion_heads import OpinionHeads
from models.training.network.weights import LIVE_WEIGHTS, MODELS, WEIGHTS, load_weights

PICTURE = paint_test_picture()


@pytest.fixture(autouse=True)
def _without_gradients():
    with torch.no_grad():
        yield


@pytest.mark.parametrize("kernel", [3, 5, 7, 9])
def test_rephdwconv_folds_into_one_convolution(kernel):
    torch.manual_seed(0)
    block = RepHDWConv(6, kernel)
    for parameter in block.parameters():
        parameter.normal_()
    block(torch.randn(4, 6, 12, 12) * 3 + 1)
    x = torch.randn(1, 6, 12, 12)
    folded = fold(copy.deepcopy(block.eval()))
    assert [type(each) for each in folded] == [torch.nn.Conv2d, torch.nn.ReLU]
    assert torch.allclose(folded(x), block(x), atol=1e-3)


def test_folding_changes_no_output_of_the_trained_model():
    model, image = load_weights(WEIGHTS), torch.tensor(PICTURE)[None]
    before, after = model(image), fold(copy.deepcopy(model))(image)
    assert torch.allclose(before.heat, after.heat, atol=1e-3)
    assert torch.allclose(before.labels, after.labels, atol=1e-3)
    assert torch.allclose(before.boxes[0, :3], after.boxes[0, :3], atol=1e-2)


@pytest.mark.parametrize(("source", "tolerance"), [("fresh", 0.002), ("committed", 0.1)])
def test_onnx_matches_pytorch(source, tolerance):
    model = load_weights(WEIGHTS)
    graph = to_onnx(model) if source == "fresh" else onnx.load(MODELS / "dmn-yolo.onnx")
    expected = Shipped(model)(torch.tensor(PICTURE)[None]).numpy()
    output = run_onnx(graph, PICTURE)
    # The weakest queries are near ties, whose order rounding can change.
    row = 4 + len(model.vocabulary.classes)
    for part in (slice(2 * row), slice(model.queries * row, None)):
        assert output[part] == pytest.approx(expected[part], abs=tolerance)


@pytest.mark.parametrize("in_half", [False, True])
def test_the_live_graphs_for_webgpu_answer_as_the_whole_network_does(in_half):
    model, file = (
        load_weights(LIVE_WEIGHTS),
        built_in_manifest()["passes"]["live"]["files"]["float"],
    )
    maps = run_onnx(onnx.load(MODELS / (file["half"] if in_half else file)["name"]), PICTURE)
    output = run_onnx(onnx.load(MODELS / file["decoder"]["name"]), maps)
    expected = Shipped(model)(torch.tensor(PICTURE)[None]).numpy()
    row = 4 + len(model.vocabulary.classes)
    for part in (slice(2 * row), slice(model.queries * row, None)):
        assert output[part] == pytest.approx(expected[part], abs=0.1)


def test_the_int8_graph_answers_as_the_float_one_does_after_its_rewrites():
    model = load_weights(LIVE_WEIGHTS)
    graph = to_onnx(model)
    rewritten = quantised(graph, PICTURE[None], int8_nodes(graph))
    onnx.checker.check_model(rewritten)
    assert {"Max", "MatMulIntegerToFloat"} < {node.op_type for node in rewritten.graph.node}
    first = model.queries * (4 + len(model.vocabulary.classes))
    labels = slice(first, first + len(model.vocabulary.labels))
    expected = run_onnx(graph, PICTURE)[labels]
    assert run_onnx(rewritten, PICTURE)[labels] == pytest.approx(expected, abs=0.75)


@pytest.mark.parametrize("name", ["still", "live"])
def test_the_shipped_graphs_have_opset_17_fixed_shapes_and_end_in_concat(name):
    """Graph capture needs all three. `e2e/backends.spec.ts` runs them under it."""
    for file in built_in_manifest()["passes"][name]["files"].values():
        model = onnx.load(MODELS / file["name"])
        assert model.opset_import[0].version == 17
        assert model.graph.node[-1].op_type == "Concat"
        for end in (*model.graph.input, *model.graph.output):
            assert all(side.dim_value > 0 for side in end.type.tensor_type.shape.dim)


def test_the_second_opinions_graphs_hold_none_of_the_backbone():
    ours = sum(each.numel() for each in OpinionHeads().parameters())
    for file in built_in_manifest()["secondOpinion"]["files"].values():
        graph = onnx.load(MODELS / file["name"], load_external_data=False).graph
        held = sum(math.prod(x.dims) for x in graph.initializer if not x.external_data)
        assert held == pytest.approx(ours, rel=0.02)
