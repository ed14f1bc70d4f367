"""The four losses: dense head, decoder, photo head and imitation of the teacher."""

import torch
from scipy.optimize import linear_sum_assignment
from torch import Tensor
from torch.nn import functional

from .batches import Batch
from .boxes import box_loss, quality
from .network.dmn_yolo import Prediction
from .network.heads import cell_grid, decode_boxes
from .network.trunk import STRIDES

CELLS_PER_BOX = 8
# The box sides, in pixels, that each level may answer for.
LEVEL_SIDES = ((0, 36), (16, 80), (56, 170), (110, 10_000))


def _nearby_cells(boxes: Tensor, height: int, width: int) -> tuple[Tensor, Tensor]:
    """The 3x3 cells around each box's centre on every level [boxes, 36], and which may be used."""
    steps = torch.arange(-1, 2, device=boxes.device)
    side = boxes[:, 2:].prod(1).sqrt()[:, None]
    indices, allowed, first = [], [], 0
    for stride, (least, most) in zip(STRIDES, LEVEL_SIDES, strict=True):
        rows, columns = height // stride, width // stride
        x = (boxes[:, 0] / stride).long()[:, None, None] + steps
        y = (boxes[:, 1] / stride).long()[:, None, None] + steps[:, None]
        inside = ((x >= 0) & (x < columns) & (y >= 0) & (y < rows)).flatten(1)
        indices.append((first + y * columns + x).flatten(1) * inside)
        allowed.append(inside & (side >= least) & (side <= most))
        first += rows * columns
    return torch.cat(indices, 1), torch.cat(allowed, 1)


def _class_loss(logits: Tensor, targets: Tensor, known: Tensor) -> Tensor:
    weights = torch.where(targets > 0, 1.0, known[:, None])
    return functional.binary_cross_entropy_with_logits(logits, targets, weights, reduction="sum")


def dense_loss(cells: Tensor, batch: Batch) -> tuple[Tensor, Tensor]:
    """Task-aligned assignment: a box goes to the cells that already place and name it best."""
    height, width = batch.images.shape[2:]
    nearby, allowed = _nearby_cells(batch.boxes, height, width)
    owners = batch.owners[:, None].expand_as(nearby)
    raw = cells[owners, nearby]  # [boxes, 36, classes + 4]
    boxes = decode_boxes(raw[..., -4:], cell_grid(height, width).to(raw.device)[nearby])
    with torch.no_grad():
        fit = quality(boxes, batch.boxes[:, None]).clamp(min=1e-3) * allowed
        score = (raw[..., :-4].sigmoid() * batch.classes[:, None]).amax(-1)
        alignment = score.sqrt() * fit**4
        alignment *= alignment >= alignment.topk(CELLS_PER_BOX).values[:, -1:]
        strength = alignment / (alignment.amax(1, keepdim=True) + 1e-20) * fit.amax(1, keepdim=True)
        targets = cells.new_zeros(cells.shape[0] * cells.shape[1], batch.classes.shape[1])
        flat = (owners * cells.shape[1] + nearby).reshape(-1, 1).expand(-1, targets.shape[1])
        values = (strength[..., None] * batch.classes[:, None]).flatten(0, 1)
        targets.scatter_reduce_(0, flat, values, "amax")
    total = strength.sum().clamp(min=1)
    logits = cells[..., :-4]
    naming = _class_loss(logits, targets.view(logits.shape), batch.known_classes)
    placing = box_loss(boxes, batch.boxes[:, None]) * strength * batch.weights[:, None]
    return naming / total, placing.sum() / total


def decoder_loss(logits: Tensor, boxes: Tensor, batch: Batch) -> tuple[Tensor, Tensor]:
    """Hungarian matching: one query a box, with the match's quality as its target score."""
    with torch.no_grad():
        fit = quality(boxes[batch.owners], batch.boxes[:, None])  # [boxes, queries]
        score = (logits[batch.owners].sigmoid() * batch.classes[:, None]).amax(-1)
        gain = (fit**2 * score**0.5 * (fit > 0.25)).cpu()
        pairs = []
        for image in range(len(logits)):
            own = (batch.owners == image).nonzero()[:, 0].tolist()
            rows, queries = linear_sum_assignment(gain[own].numpy(), maximize=True)
            pairs += [(own[r], q) for r, q in zip(rows, queries, strict=True) if gain[own[r], q]]
        truth, query = torch.tensor(pairs, dtype=torch.long).reshape(-1, 2).to(fit.device).T
        targets = torch.zeros_like(logits)
        targets[batch.owners[truth], query] = batch.classes[truth] * fit[truth, query, None]
    total = max(len(batch.boxes), 1)
    placing = box_loss(boxes[batch.owners[truth], query], batch.boxes[truth]) * batch.weights[truth]
    return _class_loss(logits, targets, batch.known_classes) / total, placing.sum() / total


def all_losses(prediction: Prediction, imitation: Tensor, batch: Batch) -> dict[str, Tensor]:
    """Weighted, so that their sum is what training lowers."""
    cell_class, cell_box = dense_loss(prediction.cells, batch)
    query_class, query_box = decoder_loss(prediction.logits, prediction.boxes, batch)
    labels = functional.binary_cross_entropy_with_logits(
        prediction.labels, batch.labels * 0.985 + 0.002, batch.known_labels, reduction="sum"
    )
    error = (imitation.permute(0, 2, 3, 1) - batch.teacher).square().mean(-1)
    return {
        "cell_class": cell_class,
        "cell_box": 4 * cell_box,
        "query_class": 0.5 * query_class,
        "query_box": 1.5 * query_box,
        "photo": 1.5 * labels / len(batch.images),
        "teacher": 4 * (error * batch.teacher_weight).sum() / batch.teacher_weight.sum(),
    }
