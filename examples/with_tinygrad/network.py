"""A small tinygrad network on any GPU: a convolution, pooling, a dense layer and a softmax.

pip install 'spvbackend[run]' tinygrad
python -m with_tinygrad.network      # in examples/
"""

import numpy as np
import with_tinygrad.device  # noqa: F401 (it becomes the default device)
from tinygrad import Tensor


def network(images, filters, weights, bias):
    features = images.conv2d(filters).relu().max_pool2d(2)
    return features.flatten(1).linear(weights, bias).softmax()


def in_numpy(images, filters, weights, bias):
    windows = np.lib.stride_tricks.sliding_window_view(images, (3, 3), axis=(2, 3))
    features = np.maximum(np.einsum("ncyxij,fcij->nfyx", windows, filters), 0)
    pooled = features.reshape(len(images), len(filters), 4, 2, 4, 2).max(axis=(3, 5))
    scores = np.exp(pooled.reshape(len(images), -1) @ weights + bias)
    return scores / scores.sum(axis=1, keepdims=True)


def main():
    rng = np.random.default_rng(0)
    shapes = (8, 1, 10, 10), (4, 1, 3, 3), (64, 10), (10,)
    arrays = [rng.standard_normal(shape, np.float32) / 2 for shape in shapes]
    found = network(*map(Tensor, arrays)).numpy()
    np.testing.assert_allclose(found, in_numpy(*arrays), rtol=1e-4)
    print(f"the classes {found.argmax(axis=1)} and their probabilities match NumPy's")


if __name__ == "__main__":
    main()
