//! The blitter: pixel formats, canvases, sprites, shapes, text and tile maps.
