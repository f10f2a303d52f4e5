/* Runs each step of same_bytes.rs on a fresh buffer of each format, and prints the
 * buffer. That file defines STEPS, and the bytes NOISE, ART and FONT. */
#include <assert.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "blitgrid.h"

#define OK(call) ((call) == BG_OK ? (void)0 : (void)fprintf(stderr, "%s: %s\n", #call, bg_last_error()))

enum { WIDTH = 61, HEIGHT = 45, STRIDE = 67 };
static const bg_color COLORS[] = {0xff000000, 0xffff0000, 0xff20c040, 0xff3050ff, 0xffffffff};
static const bg_color MIST = BG_RGBA(200, 220, 255, 160), RED = BG_RGB(255, 0, 0);
static const bg_grid CELLS = {3, 1, 15, 13, 1, 0, 1, 2};
static const bg_rect BOX = {-3, 5, 40, 29};
static const bg_point CORNERS[] = {{3, 40}, {30, -5}, {70, 33}, {28, 20}};

static size_t pixel_bytes(bg_format format) {
    return format <= BG_XRGB8888 ? 4 : format == BG_INDEXED8 ? 1 : 2;
}

/* On the heap and with no gap after its last row, so that valgrind sees any overrun. */
static bg_bitmap noise(bg_format format) {
    size_t pitch = STRIDE * pixel_bytes(format);
    size_t size = pitch * (HEIGHT - 1) + WIDTH * pixel_bytes(format);
    bg_bitmap bitmap = {memcpy(malloc(size), NOISE, size), size, WIDTH, HEIGHT, pitch, format, 0, NULL, 0};
    return bitmap;
}

int main(void) {
    bg_bitmap *art, source[6];
    bg_font *font;
    OK(bg_png_decode(&art, ART, sizeof ART));
    OK(bg_font_new(&font, FONT, sizeof FONT));
    for (bg_format format = BG_RGBA8; format <= BG_INDEXED8; format++) source[format] = noise(format);

    for (bg_format format = BG_RGBA8; format <= BG_INDEXED8; format++) {
        for (int step = 0; step < STEP_COUNT; step++) {
            bg_bitmap frame = noise(format);
            void *pixels = (void *)frame.pixels;
            bg_canvas *c;
            bg_sheet *sheet, *other = NULL;
            bg_blit_options o = bg_blit_defaults();
            bg_text_style style = bg_text_defaults();
            OK(bg_canvas_new(&c, pixels, frame.size, WIDTH, HEIGHT, frame.pitch, format));
            OK(bg_set_palette(c, COLORS, 5));
            OK(bg_sheet_from_png(&sheet, c, ART, sizeof ART, &CELLS));
            switch (step) { STEPS }
            fwrite(pixels, 1, frame.size, stdout);
            bg_sheet_free(other);
            bg_sheet_free(sheet);
            bg_canvas_free(c);
            free(pixels);
        }
    }
    for (bg_format format = BG_RGBA8; format <= BG_INDEXED8; format++) free((void *)source[format].pixels);
    bg_font_free(font);
    bg_png_free(art);
    return 0;
}
