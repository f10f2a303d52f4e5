/* Deals five cards onto a table, and writes the frame as a PPM picture:
 *
 *     ./cards assets/cards.png > table.ppm
 */
#include <stdio.h>
#include <stdlib.h>

#include "blitgrid.h"

enum { WIDTH = 320, HEIGHT = 160 };

static uint32_t frame[HEIGHT][WIDTH];
static uint8_t png[1 << 20];

static void check(bg_status status) {
    if (status != BG_OK) {
        fprintf(stderr, "cards: %s\n", bg_last_error());
        exit(1);
    }
}

static void draw(size_t png_size) {
    const bg_grid faces = {10, 5, 51, 75, 0, 0, 0, 0};
    const bg_grid hand = {5, 1, 51, 75, -20, 0, 16, 60};
    bg_canvas *canvas;
    bg_sheet *cards;
    check(bg_canvas_new(&canvas, frame, sizeof frame, WIDTH, HEIGHT, sizeof frame[0], BG_XRGB8888));
    check(bg_sheet_from_png(&cards, canvas, png, png_size, &faces));

    bg_clear(canvas, BG_HEX(0x1d5c3f));
    for (uint32_t card = 0; card < 5; card++) {
        bg_rect place = bg_grid_rect(hand, card);
        bg_blit(canvas, cards, card, place.x, place.y);
    }
    bg_blit_options tilted = bg_blit_defaults();
    tilted.degrees = 12;
    bg_blit_with(canvas, cards, (uint32_t)bg_grid_hit(hand, 90, 100), 230, 50, &tilted);
    bg_fill_round_rect(canvas, (bg_rect){16, 16, 88, 24}, 6, BG_RGBA(0, 0, 0, 128));
    bg_text(canvas, "Your turn", 24, 24, BG_HEX(0xffffff));

    bg_sheet_free(cards);
    bg_canvas_free(canvas);
}

int main(int argc, char **argv) {
    FILE *file = argc == 2 ? fopen(argv[1], "rb") : NULL;
    if (!file) {
        fputs("usage: cards SHEET.png > OUT.ppm\n", stderr);
        return 2;
    }
    size_t png_size = fread(png, 1, sizeof png, file);
    fclose(file);
    draw(png_size);

    printf("P6 %d %d 255\n", WIDTH, HEIGHT);
    for (int y = 0; y < HEIGHT; y++)
        for (int x = 0; x < WIDTH; x++)
            for (int shift = 16; shift >= 0; shift -= 8) putchar(frame[y][x] >> shift & 255);
    return fflush(stdout) != 0;
}
