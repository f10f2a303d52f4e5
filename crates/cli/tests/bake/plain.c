/* Draws baked RGB565 arrays with no library, and prints the frame. */
#include <stdio.h>

#include "art.h"

static uint16_t frame[4][32];

static void blit(const uint16_t *pixels, int width, int height, int key, int x, int y) {
    for (int at = 0; at < width * height; at++) {
        if (pixels[at] != key) frame[y + at / width][x + at % width] = pixels[at];
    }
}

int main(void) {
    const uint8_t *layers[] = {LEVEL_SKY_cells, LEVEL_GROUND_cells, LEVEL_GROUND_2_cells};
    const int width = LEVEL_cell_width, height = LEVEL_cell_height;
    for (int at = 0; at < 4 * 32; at++) frame[at / 32][at % 32] = 0xffe0;

    blit(DOTS_pixels, DOTS_width, DOTS_height, DOTS_key, 0, 0);
    blit(N2_CELLS_pixels + 1 * 2 * 2, N2_CELLS_cell_width, N2_CELLS_cell_height, N2_CELLS_key, 5, 0);
    for (int at = 0; at < HERO_count; at++) {
        const uint32_t *place = HERO_frames[at];
        blit(HERO_pixels + place[0], place[1], place[2], HERO_key, 8 + 4 * at, 0);
    }
    for (int layer = 0; layer < 3; layer++) {
        for (int at = 0; at < LEVEL_SKY_columns * LEVEL_SKY_rows; at++) {
            if (layers[layer][at] == 255) continue;
            blit(LEVEL_pixels + layers[layer][at] * width * height, width, height, LEVEL_key,
                 20 + at % LEVEL_SKY_columns * width, at / LEVEL_SKY_columns * height);
        }
    }
    return fwrite(frame, sizeof frame, 1, stdout) != 1 || LEVEL_FAR_parallax_x != 0.5f ||
           HERO_MILLIS[HERO_U9F8D] != 70 || TINY_NOTICE[sizeof TINY_NOTICE - 1] != 0;
}
