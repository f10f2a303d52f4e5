/* Each bad argument gets its code and a message that names it, and draws nothing.
 * Whatever this prints is a failure. */
#include <assert.h>
#include <math.h>
#include <stdio.h>
#include <string.h>

#include "blitgrid.h"

static uint32_t frame[16][16];
static const bg_color WHITE = BG_HEX(0xffffff);

static void expect(int line, bg_status got, bg_status wanted, const char *words) {
    static const uint32_t blank[16][16];
    if (got != wanted || !strstr(bg_last_error(), words) || memcmp(frame, blank, sizeof frame))
        fprintf(stderr, "line %d: code %d, \"%s\"\n", line, (int)got, bg_last_error());
}
#define REFUSED(code, words, call) expect(__LINE__, call, BG_ERROR_##code, words)
#define ODD(pointer) ((void *)((char *)(pointer) + 1))

static void canvases(void) {
    bg_canvas *c = (bg_canvas *)frame;
    const size_t size = sizeof frame;
    REFUSED(NULL, "canvas is NULL", bg_canvas_new(NULL, frame, size, 16, 16, 0, BG_RGBA8));
    REFUSED(NULL, "pixels is NULL", bg_canvas_new(&c, NULL, size, 16, 16, 0, BG_RGBA8));
    assert(c == NULL);
    REFUSED(VALUE, "0 is not a bg_format", bg_canvas_new(&c, frame, size, 16, 16, 0, 0));
    REFUSED(VALUE, "6 is not a bg_format", bg_canvas_new(&c, frame, size, 16, 16, 0, 6));
    REFUSED(SIZE, "-1x16", bg_canvas_new(&c, frame, size, -1, 16, 0, BG_RGBA8));
    REFUSED(SIZE, "too large", bg_canvas_new(&c, frame, SIZE_MAX, INT32_MAX, INT32_MAX, 0, BG_INDEXED8));
    REFUSED(SIZE, "too large", bg_canvas_new(&c, frame, SIZE_MAX, 16385, 1, 0, BG_RGBA8));
    REFUSED(SIZE, "too large", bg_canvas_new(&c, frame, SIZE_MAX, 1, 4, 1 << 30, BG_RGBA8));
    REFUSED(SIZE, "need 1024 bytes", bg_canvas_new(&c, frame, size - 1, 16, 16, 0, BG_RGBA8));
    REFUSED(SIZE, "less than the width", bg_canvas_new(&c, frame, size, 16, 16, 16, BG_RGBA8));
    REFUSED(SIZE, "pitch of -64", bg_canvas_new(&c, frame, size, 16, 16, (size_t)-64, BG_RGBA8));
    REFUSED(ALIGNMENT, "pitch of 33", bg_canvas_new(&c, frame, size, 16, 16, 33, BG_RGB565));
    REFUSED(ALIGNMENT, "4 bytes", bg_canvas_new(&c, ODD(frame), size, 8, 8, 0, BG_XRGB8888));
    REFUSED(ALIGNMENT, "2 bytes", bg_canvas_new(&c, ODD(frame), size, 8, 8, 0, BG_RGB565));

    /* Bytes need no alignment, and a canvas with no pixels needs no buffer. */
    assert(bg_canvas_new(&c, ODD(frame), size - 1, 8, 8, 0, BG_RGBA8) == BG_OK);
    bg_canvas_free(c);
    assert(bg_canvas_new(&c, NULL, 0, 0, 0, 0, BG_XRGB8888) == BG_OK && bg_clear(c, WHITE) == BG_OK);
    bg_canvas_free(c);
}

static void drawing(bg_canvas *c) {
    const bg_rect all = {0, 0, 16, 16};
    const bg_point points[2] = {{0, 0}, {9, 9}};
    REFUSED(NULL, "canvas", bg_fill_rect(NULL, all, WHITE));
    REFUSED(ALIGNMENT, "canvas", bg_fill_rect(ODD(c), all, WHITE));
    REFUSED(VALUE, "paint 0x200000000", bg_fill_rect(c, all, (bg_paint)2 << 32));
    REFUSED(NULL, "points", bg_stroke_polygon(c, NULL, 2, WHITE));
    REFUSED(ALIGNMENT, "points", bg_stroke_polygon(c, ODD(points), 1, WHITE));
    REFUSED(SIZE, "points", bg_stroke_polygon(c, points, (size_t)-1, WHITE));
    REFUSED(NULL, "color", bg_get_pixel(c, 0, 0, NULL));
    REFUSED(NULL, "palette", bg_set_palette(c, NULL, 2));
    REFUSED(SIZE, "257", bg_set_palette(c, &WHITE, 257));
    REFUSED(SIZE, "too short", bg_set_pixels(c, frame, 8));
    assert(bg_grid_hit((bg_grid){2, 2, 4, 4, 1, 1, 0, 0}, 4, 0) == -1);
    assert(bg_grid_hit((bg_grid){2, 2, 4, 4, 1, 1, 0, 0}, 5, 5) == 3);
    assert(bg_grid_hit((bg_grid){INT32_MIN, INT32_MAX, INT32_MIN, INT32_MAX, INT32_MIN, 0, 0, 0}, 0, 0) == -1);
}

static void sprites(bg_canvas *c) {
    static uint16_t small[4] = {1, 2, 3, 4};
    const bg_bitmap dot = {&WHITE, 4, 1, 1, 0, BG_XRGB8888, 0, NULL, 0};
    const bg_blit_options plain = bg_blit_defaults();
    bg_blit_options o;
    bg_bitmap b, *decoded;
    bg_sheet *sheet, *other;
    bg_canvas *narrow;
    REFUSED(NULL, "bitmap", bg_sheet_new(&sheet, c, NULL, NULL));
    REFUSED(NULL, "canvas", bg_sheet_new(&sheet, NULL, &dot, NULL));
    REFUSED(SIZE, "does not fit", bg_sheet_new(&sheet, c, &dot, &(bg_grid){2, 1, 1, 1, 0, 0, 0, 0}));
    REFUSED(SIZE, "does not fit", bg_sheet_from_regions(&sheet, c, &dot, &(bg_rect){0, 0, 0, 0}, 1));
    REFUSED(DATA, "PNG", bg_sheet_from_png(&sheet, c, "GIF89a", 6, NULL));
    REFUSED(DATA, "PNG", bg_png_decode(&decoded, NULL, 0));
    REFUSED(NULL, "png", bg_png_decode(&decoded, NULL, 9));
    assert(!sheet && !decoded && bg_sheet_count(NULL) == 0);

    assert(bg_canvas_new(&narrow, small, sizeof small, 2, 2, 0, BG_RGB565) == BG_OK);
    assert(bg_sheet_new(&other, narrow, &dot, NULL) == BG_OK);
    assert(bg_sheet_new(&sheet, c, &dot, NULL) == BG_OK);
    REFUSED(FORMAT, "for BG_RGB565, but the canvas is BG_XRGB8888", bg_blit(c, other, 0, 0, 0));
    REFUSED(NULL, "sheet", bg_blit(c, NULL, 0, 0, 0));
    REFUSED(INDEX, "no sprite 1 in a sheet of 1", bg_blit(c, sheet, 1, 0, 0));
    REFUSED(INDEX, "no sprite 7", bg_blit_batch(c, sheet, (bg_sprite[]){{0, 0, 0}, {7, 0, 0}}, 2, NULL));

#define BAD_OPTION(code, words, change) \
    (o = plain, change, expect(__LINE__, bg_blit_with(c, sheet, 0, 0, 0, &o), BG_ERROR_##code, words))
    BAD_OPTION(VALUE, "bg_blit_defaults", memset(&o, 0, sizeof o));
    BAD_OPTION(VALUE, "8 is not a bg_orientation", o.orientation = 8);
    BAD_OPTION(VALUE, "3 is not a bg_blend", o.blend = 3);
    BAD_OPTION(VALUE, "finite", o.scale = NAN);
    BAD_OPTION(VALUE, "finite", o.degrees = INFINITY);
    BAD_OPTION(NULL, "remap", o.remap_count = 1);
    BAD_OPTION(NULL, "swaps", o.swap_pairs = 1);
    BAD_OPTION(ALIGNMENT, "cut", o.cut = ODD(frame));

#define BAD_BITMAP(code, words, change) \
    (b = dot, change, expect(__LINE__, bg_blit_bitmap(c, &b, 0, 0, NULL), BG_ERROR_##code, words))
    BAD_BITMAP(NULL, "pixels", b.pixels = NULL);
    BAD_BITMAP(SIZE, "too short", b.height = 2);
    BAD_BITMAP(VALUE, "bg_format", b.format = -1);
    BAD_BITMAP(NULL, "palette", b.palette_count = 1);
    BAD_BITMAP(OVERLAP, "lies in the canvas", b.pixels = &frame[15][15]);

    bg_tiles tiles = {{2, 2, 1, 1, 0, 0, 0, 0}, small, 3, 2};
    REFUSED(SIZE, "4 cells", bg_draw_tiles(c, sheet, &tiles, 255));
    tiles.cell_size = 3;
    REFUSED(VALUE, "cell_size of 3", bg_draw_tiles(c, sheet, &tiles, 255));
    bg_sheet_free(other);
    bg_sheet_free(sheet);
    bg_canvas_free(narrow);
}

static void text(bg_canvas *c) {
    bg_text_style style = bg_text_defaults();
    bg_font *font;
    REFUSED(NULL, "text", bg_text(c, NULL, 0, 0, WHITE));
    REFUSED(DATA, "not UTF-8 at byte 3", bg_text(c, "caf\xe9", 0, 0, WHITE));
    REFUSED(NULL, "style", bg_text_with(c, "a", 0, 0, NULL));
    REFUSED(DATA, "font", bg_font_new(&font, frame, sizeof frame));
    style.align_y = 3;
    REFUSED(VALUE, "3 is not a bg_align", bg_text_with(c, "a", 0, 0, &style));
    style.struct_size = 0;
    REFUSED(VALUE, "bg_text_defaults", bg_text_with(c, "a", 0, 0, &style));
}

int main(void) {
    bg_canvas *c;
    assert(strcmp(bg_last_error(), "") == 0);
    assert(bg_canvas_new(&c, frame, sizeof frame, 16, 16, 0, BG_XRGB8888) == BG_OK);
    canvases();
    drawing(c);
    sprites(c);
    text(c);
    /* No refusal has harmed the canvas. */
    assert(bg_set_pixel(c, 15, 15, WHITE) == BG_OK && frame[15][15] == WHITE);
    bg_canvas_free(c);
    bg_canvas_free(NULL);
    bg_sheet_free(NULL);
    bg_font_free(NULL);
    bg_png_free(NULL);
    return 0;
}
