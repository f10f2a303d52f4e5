/* Draws baked constants through the C library, and prints the frame. */
#include <assert.h>
#include <stdio.h>

#include "blitgrid.h"

#include "art.h"

#define CHECK(call) assert((call) == BG_OK)

static void write_text(bg_canvas *canvas, const char *text, int y, const uint8_t *baked, size_t size) {
    bg_font *font;
    bg_text_style style = bg_text_defaults();
    CHECK(bg_font_new(&font, baked, size));
    style.font = font;
    style.paint = BG_HEX(0x0000ff);
    CHECK(bg_text_with(canvas, text, 0, y, &style));
    bg_font_free(font);
}

int main(void) {
    static uint32_t frame[32 * 16];
    const bg_tiles *layers[] = {&LEVEL_SKY, &LEVEL_GROUND, &LEVEL_GROUND_2};
    bg_canvas *canvas;
    bg_sheet *cells, *tiles;
    CHECK(bg_canvas_new(&canvas, frame, sizeof frame, 32, 16, 0, BG_RGBA8));
    CHECK(bg_sheet_new(&cells, canvas, &N2_CELLS, &N2_CELLS_grid));
    CHECK(bg_sheet_new(&tiles, canvas, &LEVEL, &LEVEL_grid));

    CHECK(bg_clear(canvas, BG_HEX(0xffff00)));
    CHECK(bg_blit_bitmap(canvas, &DOTS, 0, 0, NULL));
    CHECK(bg_blit(canvas, cells, 1, 5, 0));
    for (int at = 0; at < HERO_count; at++) {
        CHECK(bg_blit_bitmap(canvas, &HERO[at], 8 + 4 * at, 0, NULL));
    }
    write_text(canvas, "A\xe4\xb8\x80", 4, TINY, sizeof TINY);
    write_text(canvas, "Hi", 8, INT, sizeof INT);
    CHECK(bg_set_camera(canvas, -20, 0));
    for (int at = 0; at < 3; at++) CHECK(bg_draw_tiles(canvas, tiles, layers[at], 255));

    bg_sheet_free(cells);
    bg_sheet_free(tiles);
    bg_canvas_free(canvas);
    return fwrite(frame, sizeof frame, 1, stdout) != 1;
}
