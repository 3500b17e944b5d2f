/* Solves a square board of lights with M4RI: m4ri SIDE FILE.
 * Prints the seconds that elimination took and the nullity, as JSON. Fails if there is no solution. */

#include <m4ri/m4ri.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

int main(int argc, char **argv) {
    FILE *file = argc == 3 ? fopen(argv[2], "r") : NULL;
    if (!file) return 2;
    int side = atoi(argv[1]), cells = side * side;

    /* A row a cell: the presses that change it, and then its state. */
    mzd_t *system = mzd_init(cells, cells + 1);
    for (int cell = 0; cell < cells; cell++) {
        char state;
        if (fscanf(file, " %c", &state) != 1) return 2;
        mzd_write_bit(system, cell, cells, state == '1');
        mzd_write_bit(system, cell, cell, 1);
        if (cell % side > 0) mzd_write_bit(system, cell, cell - 1, 1);
        if (cell % side < side - 1) mzd_write_bit(system, cell, cell + 1, 1);
        if (cell >= side) mzd_write_bit(system, cell, cell - side, 1);
        if (cell + side < cells) mzd_write_bit(system, cell, cell + side, 1);
    }
    fclose(file);

    clock_t started = clock();
    int rank = mzd_echelonize(system, 1);
    double seconds = (double)(clock() - started) / CLOCKS_PER_SEC;

    int is_solvable = 0;
    for (int press = 0; press < cells; press++) is_solvable |= mzd_read_bit(system, rank - 1, press);
    printf("[%f, %d]\n", seconds, cells - rank);
    mzd_free(system);
    return !is_solvable;
}
