// Shows a file of pictures with notcurses, and writes a 0 byte before and after each, and a 1 at the end.
// Usage: notcurses FILE. A picture fills the terminal, and has two xterm colours for each cell.

#include <errno.h>
#include <notcurses/notcurses.h>
#include <stdio.h>
#include <unistd.h>

static void mark(char byte) {
    // notcurses makes the terminal non-blocking.
    while (write(STDOUT_FILENO, &byte, 1) != 1) {
        if (errno != EAGAIN) {
            exit(1);
        }
    }
}

// An opaque colour that notcurses turns back into xterm's colour `index`, which is 16 or more.
// Its cells can also take an index, but 3.0.17 then leaves out some changes of colour.
static uint32_t pixel_of(int index) {
    if (index >= 232) {
        int grey = 8 + 10 * (index - 232);
        return ncpixel(grey, grey, grey);
    }
    // It cuts each channel into steps of 43. The offsets differ, so that none is taken for a grey.
    int cube = index - 16;
    return ncpixel(cube / 36 * 43 + 5, cube / 6 % 6 * 43 + 21, cube % 6 * 43 + 37);
}

int main(int argc, char **argv) {
    FILE *pictures = argc == 2 ? fopen(argv[1], "rb") : NULL;
    notcurses_options options = {.flags = NCOPTION_SUPPRESS_BANNERS};
    struct notcurses *library = pictures ? notcurses_core_init(&options, stdout) : NULL;
    if (!library) {
        return 1;
    }
    unsigned rows, columns;
    struct ncplane *plane = notcurses_stddim_yx(library, &rows, &columns);
    unsigned char colors[rows][columns][2];
    uint32_t pixels[2 * rows][columns];
    struct ncvisual_options blit = {
        .n = plane, .leny = 2 * rows, .lenx = columns, .blitter = NCBLIT_2x1};
    mark(0);
    while (fread(colors, sizeof colors, 1, pictures) == 1) {
        for (unsigned y = 0; y < 2 * rows; y++) {
            for (unsigned x = 0; x < columns; x++) {
                pixels[y][x] = pixel_of(colors[y / 2][x][y % 2]);
            }
        }
        if (ncblit_rgba(pixels, sizeof pixels[0], &blit) < 0 || notcurses_render(library) != 0) {
            return 1;
        }
        mark(0);
    }
    mark(1);
    // The last picture stays until the benchmark has compared it.
    pause();
    return 0;
}
