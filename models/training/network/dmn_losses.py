"""DMN-YOLO's losses: dense head, decoder, photo head and imitation of the teacher."""

import torch
from scipy.optimize import linear_sum_assignment
from torch import Tensor
from torch.nn import functional

from .batch import Batch
from .boxes import box_loss, quality
from .detector import HEAT_STRIDE
from .heads import cell_grid, decode_boxes

CELLS_PER_BOX = 8
# The box sides, in pixels, that each stride may answer for. The finest takes all below it too.
LEVEL_SIDES = {4: (0, 36), 8: (16, 80), 16: (56, 170), 32: (110, 10_000)}


def _nearby_cells(
    boxes: Tensor, height: int, width: int, strides: tuple[int, ...]
) -> tuple[Tensor, Tensor]:
    """The 3x3 cells around each box's centre on every level, and which of them may be used."""
    steps = torch.arange(-1, 2, device=boxes.device)
    side = boxes[:, 2:].prod(1).sqrt()[:, None]
    indices, allowed, first = [], [], 0
    for stride in strides:
        least, most = LEVEL_SIDES[stride]
        rows, columns = height // stride, width // stride
        x = (boxes[:, 0] / stride).long()[:, None, None] + steps
        y = (boxes[:, 1] / stride).long()[:, None, None] + steps[:, None]
        inside = ((x >= 0) & (x < columns) & (y >= 0) & (y < rows)).flatten(1)
        indices.append((first + y * columns + x).flatten(1) * inside)
        allowed.append(inside & (side >= least * (stride != strides[0])) & (side <= most))
        first += rows * columns
    return torch.cat(indices, 1), torch.cat(allowed, 1)


def _class_loss(logits: Tensor, targets: Tensor, known: Tensor) -> Tensor:
    weights = torch.where(targets > 0, 1.0, known[:, None])
    return functional.binary_cross_entropy_with_logits(logits, targets, weights, reduction="sum")


def dense_loss(
    cells: Tensor, batch: Batch, strides: tuple[int, ...], nwd_share: float
) -> dict[str, Tensor]:
    """Task-aligned assignment: a box goes to the cells that already place and name it best."""
    height, width = batch.images.shape[2:]
    nearby, allowed = _nearby_cells(batch.boxes, height, width, strides)
    owners = batch.owners[:, None].expand_as(nearby)
    raw = cells[owners, nearby]  # [boxes, nearby, classes + 4]
    boxes = decode_boxes(raw[..., -4:], cell_grid(height, width, strides).to(raw.device)[nearby])
    with torch.no_grad():
        fit = quality(boxes, batch.boxes[:, None], nwd_share).clamp(min=1e-3) * allowed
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
    placing = box_loss(boxes, batch.boxes[:, None], nwd_share) * strength * batch.weights[:, None]
    return {"cell_class": naming / total, "cell_box": 4 * placing.sum() / total}


def decoder_loss(
    logits: Tensor, boxes: Tensor, batch: Batch, nwd_share: float
) -> dict[str, Tensor]:
    """Hungarian matching: one query a box, with the match's quality as its target score."""
    with torch.no_grad():
        fit = quality(boxes[batch.owners], batch.boxes[:, None], nwd_share)  # [boxes, queries]
        score = (logits[batch.owners].sigmoid() * batch.classes[:, None]).amax(-1)
        gain = (fit**2 * score**0.5 * (fit > 0.25)).cpu().numpy()
        owners, pairs = batch.owners.cpu().numpy(), []
        for image in range(len(logits)):
            own = (owners == image).nonzero()[0].tolist()
            rows, queries = linear_sum_assignment(gain[own], maximize=True)
            pairs += [(own[r], q) for r, q in zip(rows, queries, strict=True) if gain[own[r], q]]
        truth, query = torch.tensor(pairs, dtype=torch.long).reshape(-1, 2).to(fit.device).T
        targets = torch.zeros_like(logits)
        targets[batch.owners[truth], query] = batch.classes[truth] * fit[truth, query, None]
    total = max(len(batch.boxes), 1)
    placing = box_loss(boxes[batch.owners[truth], query], batch.boxes[truth], nwd_share)
    return {
        "query_class": 0.5 * _class_loss(logits, targets, batch.known_classes) / total,
        "query_box": 1.5 * (placing * batch.weights[truth]).sum() / total,
    }


def photo_loss(labels: Tensor, batch: Batch) -> Tensor:
    total = functional.binary_cross_entropy_with_logits(
        labels, batch.labels * 0.985 + 0.002, batch.known_labels, reduction="sum"
    )
    return 1.5 * total / len(labels)


def heat_loss(label_map: Tensor, batch: Batch, lesions: list[int]) -> Tensor:
    """Holds a disease's map to its lesions. Left free, it learns midribs and paper."""
    count, _, rows, columns = label_map.shape
    grid = cell_grid(rows * HEAT_STRIDE, columns * HEAT_STRIDE, (HEAT_STRIDE,)).to(label_map.device)
    gaps = (grid[:, :2] - batch.boxes[:, None, :2]).abs() - batch.boxes[:, None, 2:] / 2
    touched = (gaps.amax(-1) < 0.75 * HEAT_STRIDE)[:, None] * batch.classes[:, lesions, None]
    on_lesions = (
        touched.new_zeros(count, *touched.shape[1:]).index_add_(0, batch.owners, touched) > 0
    )
    logits, counted = label_map[:, lesions].flatten(2), on_lesions.any(-1)
    share = logits.log_softmax(-1).masked_fill(~on_lesions, -1e4).logsumexp(-1)
    return -0.6 * (share * counted * batch.known_labels[:, lesions]).sum() / count


def imitation_loss(imitation: Tensor, batch: Batch) -> Tensor:
    error = (imitation.permute(0, 2, 3, 1) - batch.teacher).square().mean(-1)
    return 4 * (error * batch.teacher_weight).sum() / batch.teacher_weight.sum().clamp(min=1)
