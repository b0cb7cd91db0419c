"""Trains the recognizer's networks, and writes them beside this folder. See ../README.md."""

import argparse
import struct
from multiprocessing import Pool
from pathlib import Path
from random import Random

import cv2
import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor, nn

import camera
from scene import Scene
from tasks import TASKS, UNKNOWN, Task

BATCH = 128
# Patches are kept as bytes, in steps of one part in this many.
LEVELS = 80


def draw(name: str, seed: str) -> tuple[NDArray[np.int8], NDArray[np.int8]]:
    """The patches of one scene, and their labels."""
    rng, task = Random(seed), TASKS[name]
    scene = Scene(rng, task.mix)
    patches, labels = zip(*task.examples(rng, camera.ink(camera.capture(scene)), scene.truth), strict=True)
    return (np.array(patches) * LEVELS).round().astype(np.int8), np.array(labels, np.int8)


def dataset(name: str, seed: str, scenes: int, jobs: int) -> tuple[Tensor, Tensor]:
    with Pool(jobs) as pool:
        drawn = pool.starmap(draw, [(name, f"{seed} {name} {index}") for index in range(scenes)], 50)
    patches, labels = (torch.from_numpy(np.concatenate(part)) for part in zip(*drawn, strict=True))
    return patches[:, None], labels.long()


def network(task: Task, height: int, width: int) -> nn.Sequential:
    layers: list[nn.Module] = []
    inputs = 1
    for channels, stride in task.layers:
        kernel = 3 if layers else 5
        layers += [
            nn.Conv2d(inputs, channels, kernel, stride, kernel // 2, bias=False),
            nn.BatchNorm2d(channels),
            nn.ReLU(),
        ]
        inputs, height, width = channels, -(-height // stride), -(-width // stride)
    # A dense layer is a convolution as large as its input, so the program needs only one kind of layer.
    layers += [nn.Conv2d(inputs, task.hidden, (height, width), bias=False), nn.BatchNorm2d(task.hidden), nn.ReLU()]
    return nn.Sequential(*layers, nn.Conv2d(task.hidden, sum(classes for classes, _ in task.outputs), 1))


def predict(model: nn.Sequential, task: Task, patches: Tensor) -> list[Tensor]:
    return list(model(patches / LEVELS).flatten(1).split([classes for classes, _ in task.outputs], 1))


def fit(model: nn.Sequential, task: Task, patches: Tensor, labels: Tensor) -> None:
    steps = len(patches) // BATCH
    optimizer = torch.optim.AdamW(model.parameters(), weight_decay=0.05, fused=True)
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimizer, 4e-3, total_steps=steps * task.epochs, pct_start=0.1)
    for epoch in range(task.epochs):
        total = 0.0
        for batch in torch.randperm(len(patches))[: steps * BATCH].view(steps, BATCH):
            guesses = predict(model, task, patches[batch] * torch.empty(BATCH, 1, 1, 1).uniform_(0.75, 1.3))
            losses = [
                weight * nn.functional.cross_entropy(guess, truth, ignore_index=UNKNOWN, reduction="sum") / BATCH
                for guess, truth, (_, weight) in zip(guesses, labels[batch].T, task.outputs, strict=True)
            ]
            loss = torch.stack(losses).sum()
            optimizer.zero_grad()
            loss.backward()
            optimizer.step()
            schedule.step()
            total += loss.item()
        print(f"epoch {epoch + 1}: loss {total / steps:.4f}", flush=True)


def export(model: nn.Sequential) -> bytes:
    """The format that src/picture/network.rs describes."""
    file = b""
    for layer, after in zip(model, [*model[1:], None], strict=True):
        if isinstance(layer, nn.Conv2d):
            layer = nn.utils.fuse_conv_bn_eval(layer, after) if isinstance(after, nn.BatchNorm2d) else layer
            weights = layer.weight.detach().permute(0, 2, 3, 1).flatten(1).numpy()
            file += bytes(
                [*layer.kernel_size, layer.stride[0], layer.padding[0], layer.in_channels, layer.out_channels]
            )
            for row, bias in zip(weights, layer.bias.tolist(), strict=True):
                scale = max(float(np.abs(row).max()), 1e-9) / 127
                file += struct.pack("<ff", bias, scale) + (row / scale).round().astype(np.int8).tobytes()
    return file


def train(name: str, seed: int, jobs: int) -> None:
    task = TASKS[name]
    patches, labels = dataset(name, f"train {seed}", task.scenes, jobs)
    unseen, answers = dataset(name, f"test {seed}", 200, jobs)
    print(f"{name}: {len(patches)} patches", flush=True)
    torch.manual_seed(seed)
    model = network(task, patches.shape[2], patches.shape[3]).to(memory_format=torch.channels_last)
    fit(model, task, patches, labels)
    model.eval()
    Path(__file__).parents[1].joinpath(f"{name}.bin").write_bytes(export(model))
    with torch.no_grad():
        pairs = zip(predict(model, task, unseen), answers.T, strict=True)
        shares = [(guess.argmax(1) == truth)[truth != UNKNOWN].float().mean() for guess, truth in pairs]
    print("right on unseen scenes:", *(f"{share:.2%}" for share in shares), flush=True)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", default=list(TASKS), help="the networks to train")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--jobs", type=int, default=1, help="the cores to use")
    arguments = parser.parse_args()
    cv2.setNumThreads(0)
    torch.set_num_threads(arguments.jobs)
    for each in arguments.names:
        train(each, arguments.seed, arguments.jobs)
