"""How far outlines differ, measured from their SVG paths. It shares no code with the game."""

import re

import numpy as np

_RAYS, _RINGS = 720, 160
_ANGLES = (np.arange(_RAYS) + 0.37) * 2 * np.pi / _RAYS


def polygon(path):
    """The points along a path of lines and quadratic curves."""
    start, control, end = (
        np.array(re.findall(r"-?[\d.]+", path), float).reshape(-1, 3, 2).swapaxes(0, 1)
    )
    t = np.linspace(0, 1, 5)[:, None, None]
    points = (1 - t) ** 2 * start + 2 * t * (1 - t) * control + t**2 * end
    return points.swapaxes(0, 1).reshape(-1, 2) @ (1, 1j)


def area_and_centroid(points):
    following = np.roll(points, -1)
    triangles = (points.conj() * following).imag / 2
    return abs(triangles.sum()), (triangles * (points + following)).sum() / 3 / triangles.sum()


def differences(polygons):
    """For each two: the area under just one, at the best of 720 turns, over the larger area."""
    centred = [points - area_and_centroid(points)[1] for points in polygons]
    reach = max(abs(points).max() for points in centred)
    rasters = np.array([_raster(points / reach) for points in centred], np.float32)
    areas, spectra = rasters.sum(axis=(1, 2)), np.fft.rfft(rasters, axis=1).swapaxes(0, 1)
    overlaps = np.fft.irfft(spectra @ spectra.conj().swapaxes(1, 2), _RAYS, axis=0).max(axis=0)
    return (areas[:, None] + areas - 2 * overlaps) / np.maximum(areas[:, None], areas)


def _raster(points):
    """Rays by rings, in cells of equal area. One is inside if an odd count of edges lie beyond."""
    starts = points * np.exp(-1j * _ANGLES)[:, None]
    ends = np.roll(starts, -1, axis=1)
    rays, edges = np.nonzero((starts.imag > 0) != (ends.imag > 0))
    start, end = starts[rays, edges], ends[rays, edges]
    radii = start.real + (end - start).real * start.imag / (start - end).imag
    crossings = np.zeros((_RAYS, _RINGS + 1), int)
    np.add.at(crossings, (rays, np.rint(radii.clip(0) ** 2 * _RINGS).astype(int)), 1)
    return crossings[:, ::-1].cumsum(axis=1)[:, ::-1][:, 1:] % 2
