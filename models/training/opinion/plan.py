"""Chooses the views that the heads learn from. Each costs a pass of DINOv2, so they are few."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace

import numpy as np
from numpy.random import Generator

from ..augment.sampler import Sampler
from ..augment.worsening import worsened
from ..data.examples import Example, large_leaves, truth_of
from ..data.outlines import JUDGED_LEAF, MOST_LEAVES
from ..data.store import read_note, resized_mask
from ..network.vocabulary import APPLE
from .views import View, view_of, with_part

# The largest set is much alike. Of each of its labels, this many photos are viewed.
MOST_OF_A_KIND = 620
# How many varied views each source gives.
VARIED = {
    "pp2021": 1300,
    "atldsd": 800,
    "plantvillage": 500,
    "alsdet": 130,
    "korea": 450,
    "plantdoc": 350,
    "bracol": 150,
    "lesion_masks": 300,
    "fruit": 170,
    "lathort": 150,
    "bsds": 120,
    "coco": 80,
}
EMPTY_VIEWS, ROUNDS_OF_A_WEB_PHOTO = 400, 4


def _each_leaf(example: Example) -> list[Example]:
    """A photo with published leaf boxes stands for each of its large leaves."""
    outlines = dict(read_note("outlines", example.photo, []))
    blank = np.zeros_like(example.mask)
    return [
        replace(
            example,
            leaf=box,
            mask=resized_mask(outlines[box], example.pixels) if box in outlines else blank,
        )
        for box in large_leaves(example.photo, JUDGED_LEAF)[:MOST_LEAVES]
    ] or [example]


def plain_views(examples: list[Example]) -> Iterator[View]:
    taken: Counter[tuple[str, ...]] = Counter()
    for example in sorted(examples, key=lambda x: (not x.leaf_share, x.photo.path.name)):
        kind = (example.photo.source, *example.photo.labels)
        taken[kind] += 1
        if taken[kind] <= MOST_OF_A_KIND:
            # The first is the photo's lesson to the detector.
            yield from (view_of((x, truth_of(x, APPLE))) for x in _each_leaf(example))


def _varied_view(random: Generator, sampler: Sampler, example: Example) -> View:
    leaf = example, truth_of(example, APPLE)
    if "other_plant" not in example.photo.labels:
        leaf = worsened(random, leaf, sampler.donor(random, leaf))
    neighbours = sampler.whole_leaves[random.random() < 0.15]
    neighbour, _ = neighbours[random.integers(len(neighbours))]
    return view_of(leaf, random, [sampler.backdrop(random, example), neighbour])


def varied_views(examples: list[Example], share: float, seed: int) -> Iterator[View]:
    """`share` of those planned. Outlined leaves are preferred, since more can be done to them."""
    random, sampler = np.random.default_rng(seed), Sampler(examples, APPLE)
    for source, count in VARIED.items():
        leaves = [leaf for x in examples if x.photo.source == source for leaf in _each_leaf(x)]
        leaves = [x for x in leaves if x.leaf_share] or leaves
        for index in np.resize(random.permutation(len(leaves)), round(count * share)):
            example = leaves[index]
            if "no_leaf" in example.photo.labels:
                example = with_part(random, example, 0.6 if source == "fruit" else 0.3)
            yield _varied_view(random, sampler, example)
    for index in random.integers(len(examples), size=round(EMPTY_VIEWS * share)):
        yield view_of(sampler.empty(random, examples[index]), random)


def web_views(validation: list[Example], training: list[Example]) -> Iterator[View]:
    """Their leaves have no published boxes, so the detector's, the whole photo, and parts of it."""
    random, sampler = np.random.default_rng(0), Sampler(training, APPLE)
    for example in (x for x in validation if x.photo.is_web_apple):
        truth = truth_of(example, APPLE)
        whole = replace(example, leaf=None, mask=np.zeros_like(example.mask))
        yield view_of((example, truth))
        yield view_of((whole, truth))
        for _ in range(ROUNDS_OF_A_WEB_PHOTO):
            yield view_of((example, truth), random, [sampler.backdrop(random, example), None])
            yield view_of((with_part(random, whole, 0.55), truth), random)
            yield _varied_view(random, sampler, example)
