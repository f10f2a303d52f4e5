/* blitgrid.h: a SIMD sprite blitter that draws into your own pixel buffer.
 * For C99 and C++. Link libblitgrid_capi. MIT OR Apache-2.0.
 *
 * Errors. A call that can fail returns BG_OK (0) or a code, and bg_last_error()
 * says why. A call that fails draws nothing, changes nothing, and sets the
 * handle that it was to make to NULL. Null and misaligned pointers are refused;
 * a pointer may be NULL where this file says so, or where its count is 0.
 * Drawing clips, so no position or size of a shape is an error. Running out of
 * memory ends the process.
 *
 * Ownership. Only a canvas keeps a pointer of yours: its pixels. All else is
 * read during the call, and must not lie in those pixels. Each _free function
 * takes NULL too.
 *
 * Threads. A canvas serves one thread at a time. Sheets and fonts never change,
 * and any number of threads may draw them at once.
 */
#ifndef BLITGRID_H
#define BLITGRID_H

#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

/* ---- Errors ---- */

typedef int32_t bg_status;
enum {
    BG_OK = 0,
    BG_ERROR_NULL = 1,      /* A pointer is NULL. */
    BG_ERROR_ALIGNMENT = 2, /* A pointer or a pitch does not suit its type. */
    BG_ERROR_SIZE = 3,      /* A size is negative, past the limits, or does not fit. */
    BG_ERROR_VALUE = 4,     /* A format, a paint or an option is none of those here. */
    BG_ERROR_FORMAT = 5,    /* A sheet was prepared for a canvas of another format. */
    BG_ERROR_INDEX = 6,     /* A sheet has no such sprite. */
    BG_ERROR_DATA = 7,      /* A PNG, a font or UTF-8 text is damaged. */
    BG_ERROR_OVERLAP = 8,   /* A bitmap lies in the canvas that it is to be drawn on. */
    BG_ERROR_INTERNAL = 9   /* A bug in blitgrid. The call may have drawn a part. */
};

/* Why this thread's latest failed call failed: one line of UTF-8, never NULL.
 * It holds until the thread's next failure. */
const char *bg_last_error(void);

/* ---- Colours and geometry ---- */

/* 0xAARRGGBB with straight alpha, whatever the canvas's format. */
typedef uint32_t bg_color;
#define BG_RGBA(r, g, b, a) \
    (((bg_color)(a) & 255) << 24 | ((bg_color)(r) & 255) << 16 | \
     ((bg_color)(g) & 255) << 8 | ((bg_color)(b) & 255))
#define BG_RGB(r, g, b) BG_RGBA(r, g, b, 255)
#define BG_HEX(rrggbb) ((bg_color)(rrggbb) | 0xff000000u)

/* A bg_color, or BG_INDEX of an entry in the canvas's palette. Both work in every format. */
typedef uint64_t bg_paint;
#define BG_INDEX(index) ((bg_paint)1 << 32 | ((bg_paint)(index) & 255))

typedef struct bg_point {
    int32_t x;
    int32_t y;
} bg_point;

typedef struct bg_rect {
    int32_t x;
    int32_t y;
    int32_t w;
    int32_t h;
} bg_rect;

/* Equal cells, numbered row by row from 0: the sprites of a sheet, or a board. */
typedef struct bg_grid {
    int32_t columns;
    int32_t rows;
    int32_t cell_width;
    int32_t cell_height;
    int32_t gap_x; /* A negative gap overlaps the cells, as in a fanned hand. */
    int32_t gap_y;
    int32_t x; /* The top left corner of the first cell. */
    int32_t y;
} bg_grid;

/* The topmost cell under a pixel; -1 in a gap or outside. */
int64_t bg_grid_hit(bg_grid grid, int32_t x, int32_t y);

/* The pixels of a cell. Indexes past the end go on in further rows. */
bg_rect bg_grid_rect(bg_grid grid, size_t index);

/* ---- Canvases ---- */

typedef int32_t bg_format;
enum {
    BG_RGBA8 = 1,     /* Four bytes: red, green, blue, alpha. */
    BG_XRGB8888 = 2,  /* A uint32_t, 0xXXRRGGBB, whose top byte means nothing. */
    BG_RGB565 = 3,    /* A uint16_t with red at the top. */
    BG_RGB565_BE = 4, /* The same as two bytes, the high one first, for SPI displays. */
    BG_INDEXED8 = 5   /* A byte. Nothing blends: what is at least half opaque is drawn. */
};

typedef struct bg_canvas bg_canvas;

/* Makes a canvas over `size` bytes at `pixels`, which must outlive its drawing.
 * You may read and write them between calls.
 *
 * Rows start `pitch` bytes apart: a whole number of pixels, or 0 for no gaps.
 * The last row needs no gap after it, so `size` is at least
 * pitch * (height - 1) + the bytes of one row. Nothing past that is touched.
 * The limits are 16,384 pixels a side, 2^26 in all, and 2 GiB from end to end.
 *
 * Anywhere within that span a call may read bytes and write them back unchanged:
 * outside the clip, and in the gaps between rows. So nothing else may write
 * there, or read from another thread, during a call. Threads may share a frame
 * in bands of whole rows, each with a canvas of its own, but not side by side.
 * The gaps must be ordinary memory. Video memory is slow to read, so draw into
 * a buffer and copy that. */
bg_status bg_canvas_new(bg_canvas **canvas, void *pixels, size_t size, int32_t width,
                        int32_t height, size_t pitch, bg_format format);
void bg_canvas_free(bg_canvas *canvas);

/* Moves a canvas to another buffer of the same layout, for double buffering. */
bg_status bg_set_pixels(bg_canvas *canvas, void *pixels, size_t size);

/* Copies up to 256 colours, which turn indexes into colours and back. Their
 * alpha is left out. A count of 0 brings back the default 16. */
bg_status bg_set_palette(bg_canvas *canvas, const bg_color *colors, size_t count);

/* Keeps drawing inside a rectangle of the buffer, whatever the camera. NULL lifts the clip. */
bg_status bg_set_clip(bg_canvas *canvas, const bg_rect *clip);

/* Shows a larger world, with its pixel (x, y) at the buffer's top left corner. */
bg_status bg_set_camera(bg_canvas *canvas, int32_t x, int32_t y);

/* Lets each later paint mark only the set bits of an 8x8 pattern. Its top byte
 * is the top row, and a byte's top bit is its left pixel. Sprites ignore it. */
bg_status bg_set_pattern(bg_canvas *canvas, uint64_t pattern);
#define BG_SOLID UINT64_MAX

/* The pattern of an ordered dither that marks `coverage` 255ths of the pixels. */
uint64_t bg_dither(uint8_t coverage);

/* Replaces every pixel in the clip, with no blending. */
bg_status bg_clear(bg_canvas *canvas, bg_paint paint);

/* Moves every pixel in the clip `amount` 255ths of the way to a colour. */
bg_status bg_fade(bg_canvas *canvas, bg_color color, uint8_t amount);

/* Moves the pixels in the clip. Those that nothing moves onto stay as they are. */
bg_status bg_scroll(bg_canvas *canvas, int32_t x, int32_t y);

/* Reads a pixel. Outside the clip it is 0, which no pixel inside is. */
bg_status bg_get_pixel(bg_canvas *canvas, int32_t x, int32_t y, bg_color *color);

/* ---- Shapes. None paints a pixel twice, so translucent paint is even. ---- */

bg_status bg_set_pixel(bg_canvas *canvas, int32_t x, int32_t y, bg_paint paint);
bg_status bg_line(bg_canvas *canvas, int32_t x0, int32_t y0, int32_t x1, int32_t y1,
                  bg_paint paint);
bg_status bg_fill_rect(bg_canvas *canvas, bg_rect rect, bg_paint paint);
bg_status bg_stroke_rect(bg_canvas *canvas, bg_rect rect, bg_paint paint);
bg_status bg_fill_round_rect(bg_canvas *canvas, bg_rect rect, int32_t radius, bg_paint paint);
bg_status bg_stroke_round_rect(bg_canvas *canvas, bg_rect rect, int32_t radius,
                               int32_t thickness, bg_paint paint);
bg_status bg_fill_ellipse(bg_canvas *canvas, bg_rect rect, bg_paint paint);
bg_status bg_stroke_ellipse(bg_canvas *canvas, bg_rect rect, bg_paint paint);

/* A circle reaches `radius` pixels each way from the pixel (x, y). */
bg_status bg_fill_circle(bg_canvas *canvas, int32_t x, int32_t y, int32_t radius, bg_paint paint);
bg_status bg_stroke_circle(bg_canvas *canvas, int32_t x, int32_t y, int32_t radius,
                           bg_paint paint);

/* A disc whose colour falls away over `width` pixels more. */
bg_status bg_glow(bg_canvas *canvas, int32_t x, int32_t y, int32_t radius, int32_t width,
                  bg_color color);

/* Filling is by the even-odd rule, and polygons that share a side neither overlap nor part. */
bg_status bg_fill_polygon(bg_canvas *canvas, const bg_point *points, size_t count,
                          bg_paint paint);
bg_status bg_stroke_polygon(bg_canvas *canvas, const bg_point *points, size_t count,
                            bg_paint paint);

/* Paints a pixel, and all of its colour that join it by their sides. */
bg_status bg_flood_fill(bg_canvas *canvas, int32_t x, int32_t y, bg_paint paint);

/* ---- Bitmaps and sheets ---- */

/* Pixels of yours, in any format. It draws on any canvas, and so also converts
 * a frame. BG_RGBA8 has straight alpha; the others are opaque but for their key. */
typedef struct bg_bitmap {
    const void *pixels;
    size_t size; /* In bytes. It, the pitch and the limits are as for bg_canvas_new. */
    int32_t width;
    int32_t height;
    size_t pitch;
    bg_format format;
    bg_paint key;            /* The colour or index to leave out; 0 for none. */
    const bg_color *palette; /* What indexes mean. With a count of 0, what the canvas's says. */
    size_t palette_count;
} bg_bitmap;

/* Decodes a PNG of any depth into BG_RGBA8. You may set the bitmap's key. */
bg_status bg_png_decode(bg_bitmap **bitmap, const void *png, size_t size);
void bg_png_free(bg_bitmap *bitmap);

/* Numbered sprites, copied and prepared for one format: the fastest thing to draw. */
typedef struct bg_sheet bg_sheet;

/* Prepares each cell of a grid, or with NULL the whole picture as sprite 0. The
 * canvas lends its format and palette. The sheet then draws on every canvas of
 * that format, and may outlive this one. */
bg_status bg_sheet_new(bg_sheet **sheet, const bg_canvas *canvas, const bg_bitmap *bitmap,
                       const bg_grid *grid);

/* The same, from the bytes of a PNG file. */
bg_status bg_sheet_from_png(bg_sheet **sheet, const bg_canvas *canvas, const void *png,
                            size_t size, const bg_grid *grid);

/* The same, from regions of any size and place. */
bg_status bg_sheet_from_regions(bg_sheet **sheet, const bg_canvas *canvas,
                                const bg_bitmap *bitmap, const bg_rect *regions, size_t count);
void bg_sheet_free(bg_sheet *sheet);

/* The number of sprites; 0 for NULL. */
size_t bg_sheet_count(const bg_sheet *sheet);

/* A sprite's size, as a rectangle at (0, 0). */
bg_status bg_sheet_bounds(const bg_sheet *sheet, uint32_t index, bg_rect *bounds);

/* ---- Blits ---- */

/* Any of the first three together. The picture is transposed first, and flipped after. */
typedef uint32_t bg_orientation;
enum {
    BG_TRANSPOSE = 1,
    BG_FLIP_Y = 2,
    BG_FLIP_X = 4,
    BG_TURN_90 = 5, /* Clockwise. */
    BG_TURN_180 = 6,
    BG_TURN_270 = 3
};

typedef int32_t bg_blend;
enum { BG_BLEND_OVER = 0, BG_BLEND_ADD = 1, BG_BLEND_MULTIPLY = 2 };

/* Start from bg_blit_defaults(), and change what you need. The options combine
 * freely, and apply from the top down. A blit's position is the top left corner
 * after scaling and before rotation. */
typedef struct bg_blit_options {
    size_t struct_size;         /* Set by bg_blit_defaults. */
    const bg_rect *cut;         /* The part of the sprite to draw; NULL for all. */
    bg_orientation orientation; /* 0 is upright. */
    float scale;                /* By the nearest pixel. 1 unless set; 0 draws nothing. */
    const bg_point *stretch;    /* A width and a height, in place of the scale; or NULL. */
    float degrees;              /* Clockwise, about the pivot. */
    const bg_point *pivot;      /* In the sprite's own pixels; NULL for its centre. */
    const uint8_t *remap;       /* Index i is drawn as remap[i], and one past the end as itself. */
    size_t remap_count;
    const bg_color *swaps; /* Colours in pairs: the first is drawn as the second. */
    size_t swap_pairs;
    const bg_paint *silhouette; /* The one paint to draw the sprite's shape in; or NULL. */
    bg_color tint;              /* Multiplies each channel. White unless set. */
    uint8_t opacity;            /* 255 unless set. */
    bg_blend blend;
} bg_blit_options;

bg_blit_options bg_blit_defaults(void);

/* Draws a sprite with its top left corner at (x, y). */
bg_status bg_blit(bg_canvas *canvas, const bg_sheet *sheet, uint32_t index, int32_t x, int32_t y);

/* The same with options, which may be NULL here and below. */
bg_status bg_blit_with(bg_canvas *canvas, const bg_sheet *sheet, uint32_t index, int32_t x,
                       int32_t y, const bg_blit_options *options);

/* Draws pixels that were not prepared. For one cell, cut it to bg_grid_rect. */
bg_status bg_blit_bitmap(bg_canvas *canvas, const bg_bitmap *bitmap, int32_t x, int32_t y,
                         const bg_blit_options *options);

typedef struct bg_sprite {
    uint32_t index;
    int32_t x;
    int32_t y;
} bg_sprite;

/* Draws many sprites in order. Small ones are faster this way. */
bg_status bg_blit_batch(bg_canvas *canvas, const bg_sheet *sheet, const bg_sprite *sprites,
                        size_t count, const bg_blit_options *options);

/* Stretches a frame over `rect`. The corners around the sprite's `center` keep their size. */
bg_status bg_nine_slice(bg_canvas *canvas, const bg_sheet *sheet, uint32_t index, bg_rect center,
                        bg_rect rect);

/* Covers the clip with copies of a sprite, one of them at (x, y). */
bg_status bg_blit_repeated(bg_canvas *canvas, const bg_sheet *sheet, uint32_t index, int32_t x,
                           int32_t y);

/* A sprite's index for each cell of a grid. An index past the sheet draws nothing. */
typedef struct bg_tiles {
    bg_grid grid;
    const void *cells; /* Row by row: uint8_t, uint16_t, or uint32_t made by BG_TILE. */
    size_t count;      /* Columns times rows. */
    size_t cell_size;  /* The bytes in one: 1, 2 or 4. */
} bg_tiles;
#define BG_TILE(index, orientation) ((uint32_t)(index) | (uint32_t)(orientation) << 29)

/* Draws the cells that the clip touches. A sprite of another size than its cell
 * stands on the cell's bottom left corner. */
bg_status bg_draw_tiles(bg_canvas *canvas, const bg_sheet *sheet, const bg_tiles *tiles,
                        uint8_t opacity);

/* ---- Text, in UTF-8. A character that the font lacks is drawn as a box. ---- */

typedef struct bg_font bg_font;

/* Copies a font that `blitgrid bake` made. */
bg_status bg_font_new(bg_font **font, const void *bytes, size_t size);

/* Cuts a font from a picture with a transparent ground: a cell for each of `characters`. */
bg_status bg_font_from_bitmap(bg_font **font, const bg_bitmap *bitmap, bg_grid grid,
                              const char *characters);
void bg_font_free(bg_font *font);

typedef int32_t bg_align;
enum { BG_ALIGN_START = 0, BG_ALIGN_CENTER = 1, BG_ALIGN_END = 2 };

/* Start from bg_text_defaults(), and change what you need. */
typedef struct bg_text_style {
    size_t struct_size;  /* Set by bg_text_defaults. */
    const bg_font *font; /* NULL for the built-in one: printable ASCII at 8x8. */
    bg_paint paint;      /* White unless set. */
    bg_color outline;    /* One pixel all round; 0 for none. */
    bg_color shadow;     /* One pixel down and to the right; 0 for none. */
    int32_t scale;       /* 1 unless set. */
    int32_t line_gap;    /* In the font's pixels. 2 unless set. */
    bg_align align_x;    /* Left, centre or right. */
    bg_align align_y;    /* Top, middle or bottom. */
} bg_text_style;

bg_text_style bg_text_defaults(void);

/* Draws in the built-in font, with the top left corner at (x, y). */
bg_status bg_text(bg_canvas *canvas, const char *text, int32_t x, int32_t y, bg_paint paint);

/* The style's alignment says which corner or middle of the text lies at (x, y). */
bg_status bg_text_with(bg_canvas *canvas, const char *text, int32_t x, int32_t y,
                       const bg_text_style *style);

/* Aligns text in a rectangle, wrapped to its width. What is too tall runs over. */
bg_status bg_text_in(bg_canvas *canvas, const char *text, bg_rect rect,
                     const bg_text_style *style);

/* What bg_text_in covers in `rect`; or, if that is NULL, bg_text_with at (0, 0). */
bg_status bg_text_measure(const char *text, const bg_rect *rect, const bg_text_style *style,
                          bg_rect *bounds);

#ifdef __cplusplus
}
#endif

#endif
