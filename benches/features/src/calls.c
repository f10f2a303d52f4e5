/* The C side of c.rs: loops as a C game writes them. */
#include <stdio.h>
#include <stdlib.h>

#include "blitgrid.h"

static bg_canvas *canvas;
static bg_sheet *sheet;
static bg_bitmap art;
static int32_t side;

#define CHECK(call) ((call) == BG_OK ? (void)0 : (fprintf(stderr, "%s\n", bg_last_error()), abort()))

/* `rgba` is a column of `count` square sprites. */
void calls_open(uint32_t *frame, int32_t width, int32_t height, const uint8_t *rgba,
                int32_t sprite_side, int32_t count) {
    side = sprite_side;
    art = (bg_bitmap){rgba, 4 * (size_t)side * side * count, side, side * count, 0, BG_RGBA8, 0, NULL, 0};
    bg_sheet_free(sheet);
    bg_canvas_free(canvas);
    CHECK(bg_canvas_new(&canvas, frame, 4 * (size_t)width * height, width, height, 0, BG_XRGB8888));
    CHECK(bg_sheet_new(&sheet, canvas, &art, &(bg_grid){1, count, side, side, 0, 0, 0, 0}));
}

#define LOOP(name, setup, call) \
    void name(const bg_sprite *sprites, size_t count) { \
        setup; \
        for (const bg_sprite *s = sprites; s < sprites + count; s++) CHECK(call); \
    }
#define OPTIONS(change) bg_blit_options options = bg_blit_defaults(); options.change
#define MIST BG_RGBA(200, 220, 255, 99)

LOOP(calls_blit, , bg_blit(canvas, sheet, s->index, s->x, s->y))
LOOP(calls_flip, OPTIONS(orientation = BG_FLIP_X), bg_blit_with(canvas, sheet, s->index, s->x, s->y, &options))
LOOP(calls_tint, OPTIONS(tint = MIST), bg_blit_with(canvas, sheet, s->index, s->x, s->y, &options))
LOOP(calls_scale, OPTIONS(scale = 2), bg_blit_with(canvas, sheet, s->index, s->x, s->y, &options))
LOOP(calls_rotate, OPTIONS(degrees = 33), bg_blit_with(canvas, sheet, s->index, s->x, s->y, &options))
LOOP(calls_bitmap, bg_bitmap first = art; first.height = side, bg_blit_bitmap(canvas, &first, s->x, s->y, NULL))
LOOP(calls_rect, , bg_fill_rect(canvas, (bg_rect){s->x, s->y, side, side}, MIST))
LOOP(calls_circle, , bg_fill_circle(canvas, s->x, s->y, side / 2, MIST))
LOOP(calls_line, , bg_line(canvas, s->x, s->y, s->x + side, s->y + 5, MIST))
LOOP(calls_pixel, , bg_set_pixel(canvas, s->x, s->y, MIST))
LOOP(calls_triangle, , bg_fill_polygon(canvas, (bg_point[]){{s->x, s->y}, {s->x + side, s->y + 5}, {s->x + 3, s->y + side}}, 3, MIST))
LOOP(calls_text, , bg_text(canvas, "Score 1170", s->x, s->y, BG_HEX(0xffffff)))
LOOP(calls_styled, bg_text_style style = bg_text_defaults(); style.shadow = MIST, bg_text_with(canvas, "Score 1170", s->x, s->y, &style))
LOOP(calls_clip, , bg_set_clip(canvas, &(bg_rect){s->x, s->y, side - 3, side - 3}) || bg_blit(canvas, sheet, s->index, s->x, s->y) || bg_set_clip(canvas, NULL))

void calls_batch(const bg_sprite *sprites, size_t count) {
    CHECK(bg_blit_batch(canvas, sheet, sprites, count, NULL));
}

void calls_tiles(const uint8_t *cells, int32_t across) {
    bg_tiles tiles = {{across, across, side, side, 0, 0, 0, 0}, cells, (size_t)across * across, 1};
    CHECK(bg_draw_tiles(canvas, sheet, &tiles, 255));
}
