"""Compute-bound shaders, in the language of examples/python_to_gpu."""

from math import cos, sin, sqrt


def escape_time(x: int, y: int):
    real, imaginary = x / 96 - 2.0, y / 128 - 1.0
    a, b = 0.0, 0.0
    for n in range(3000):
        a, b = a * a - b * b + real, 2.0 * a * b + imaginary
        if a * a + b * b > 4.0:
            return n
    return -1


def hash_rounds(x: int, y: int):
    h = x * 7919 + y
    for n in range(3000):
        h = (h ^ h >> 15) * 1597334677 + n
        h ^= h << 7
    return h


def collatz(x: int, y: int):
    total = 0
    for start in range(12):
        n = (x + y * 256) % 9000 + start + 1
        while n != 1:
            n = 3 * n + 1 if n & 1 == 1 else n >> 1
            total += 1
    return total


def ray_march(x: int, y: int):
    dx, dy, depth = x / 256 - 0.5, y / 256 - 0.5, 0.0
    for _ in range(400):
        px, py = sin(dx * depth), cos(dy * depth)
        depth += min(abs(sqrt(px * px + py * py) - 0.3), 0.05)
    return int(depth * 16.0)


def primes(x: int, y: int):
    found = 0
    for offset in range(4):
        n, divisor = (x + y * 256) * 4 + offset + 2, 2
        while divisor * divisor <= n and n % divisor != 0:
            divisor += 1
        if divisor * divisor > n:
            found += 1
    return found


SHADERS = (escape_time, hash_rounds, collatz, ray_march, primes)
