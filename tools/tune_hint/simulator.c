/* Standard on size 9, played by the hint's search, a hundred times as fast as Python would.
   It has a generator of its own, so it plays no seed's deal. Masks are as in rules/grid/masks.py. */
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

typedef unsigned __int128 Mask;
enum { SIZE = 9, S = 11, TRAITS = 10, BEAM = 32, FINALISTS = 48 };
enum { FEATURES = 18, QUICK = FEATURES, GAINS = QUICK + 3 }; /* where each part of the weights begins */

typedef struct { Mask filled, prisms, anchors, traits[TRAITS]; } Blocks;
typedef struct { Mask cells; int lines, clusters, extra_cells; } Clears;
typedef struct { Blocks board; int placed, gained, worth, points, ticks, cleared; } Plan;
typedef struct { Mask empty; int worth, gained, plan, piece, offset, placed; } Step;

#define ONE ((Mask)1)
#define EACH_OFFSET(offset, mask) \
  for (Mask rest = (mask); rest; rest &= rest - 1) \
    for (int offset = lowest(rest), once = 1; once; once = 0)

static Mask WHOLE, MIDDLE, LINES[2 * SIZE], outlines[4][5][8], awkward[16];
static int families[4], sizes[4][5], awkward_count;
static const int TIER_BASE[] = {90, 90, 20, 0}, TIER_GROWTH[] = {-3, -1, 2, 2};
static __thread uint64_t generator;

static int count(Mask m) { return __builtin_popcountll(m) + __builtin_popcountll(m >> 64); }
static int lowest(Mask m) { return (uint64_t)m ? __builtin_ctzll(m) : 64 + __builtin_ctzll(m >> 64); }
static int least(int a, int b) { return a < b ? a : b; }
static Mask around(Mask m) { return m << 1 | m >> 1 | m << S | m >> S; }
static Mask spread(Mask m) { m |= m << 1; return m | m << S; }
static int edges_of(Mask empty) { return count(empty ^ empty << 1) + count(empty ^ empty << S); }

static int below(int limit) {
  generator = generator * 6364136223846793005ULL + 1442695040888963407ULL;
  return (generator >> 32) * limit >> 32;
}

void add_outline(int tier, int family, uint64_t outline) {
  families[tier] = family + 1;
  outlines[tier][family][sizes[tier][family]++] = outline;
  if (tier == 3) awkward[awkward_count++] = outline;
  for (int row = 0; row < SIZE; row++)
    for (int column = 0; column < SIZE; column++) {
      Mask cell = ONE << (row * S + column);
      WHOLE |= cell, LINES[row] |= cell, LINES[SIZE + column] |= cell;
      if (row >= 2 && row < SIZE - 2 && column >= 2 && column < SIZE - 2) MIDDLE |= cell;
    }
}

/* The rules */

static Mask fits(Mask outline, Mask empty) {
  Mask places = ~(Mask)0;
  EACH_OFFSET(offset, outline) places &= empty >> offset;
  return places;
}

static Clears clears_of(const Blocks *board, const Blocks *piece, int offset) {
  Clears found = {0};
  Mask near = piece->filled << offset, filled = board->filled | near, clusters[8];
  for (int i = 0; i < 2 * SIZE; i++)
    if ((filled & LINES[i]) == LINES[i]) found.lines++, found.cells |= LINES[i];
  for (int trait = 0; trait < TRAITS; trait++) {
    Mask own = (piece->traits[trait] | piece->prisms) << offset;
    if (!own) continue;
    Mask members = own | board->traits[trait] | board->prisms;
    for (Mask starts = own & around(members); starts;) {
      Mask group = starts & -starts, grown;
      while ((grown = (group | around(group)) & members) != group) group = grown;
      starts &= ~group;
      if (count(group) < 4) continue;
      for (int i = found.clusters; i--;)
        if (clusters[i] & group) group |= clusters[i], clusters[i] = clusters[--found.clusters];
      clusters[found.clusters++] = group;
    }
  }
  for (int i = 0; i < found.clusters; i++)
    found.cells |= clusters[i], found.extra_cells += count(clusters[i]) - 4;
  return found;
}

static Blocks draw_piece(int level) {
  int difficulty = least(20, level + 8), ticket = below(200), tier = 0;
  while ((ticket -= TIER_BASE[tier] + TIER_GROWTH[tier] * difficulty) >= 0) tier++;
  int family = below(families[tier]);
  Mask outline = outlines[tier][family][below(sizes[tier][family])];
  for (;;) {
    Blocks piece = {outline}, nothing = {0};
    int prism = below(20) ? -1 : below(count(outline));
    EACH_OFFSET(offset, outline) {
      int shape = below(5), colour = level >= 3 && !below(10) ? (shape + 1 + below(4)) % 5 : shape;
      if (prism--) piece.traits[shape] |= ONE << offset, piece.traits[5 + colour] |= ONE << offset;
      else piece.prisms |= ONE << offset;
    }
    if (!clears_of(&nothing, &piece, 0).clusters) return piece;
  }
}

static void add_anchor(Blocks *board) {
  Mask empty = WHOLE & ~board->filled, places = empty;
  for (int i = 0; i < 2 * SIZE; i++)
    if (count(LINES[i] & empty) == 1) places &= ~LINES[i];
  for (int skipped = below(count(places)); skipped--;) places &= places - 1;
  board->filled |= places & -places, board->anchors |= places & -places;
}

/* The evaluation, as in rules/grid/hints/evaluation.py */

void features_of(const Blocks *board, int *features) {
  Mask empty = WHOLE & ~board->filled, beside_empty = around(empty), pairs = 0, triples = 0;
  Mask two = empty & empty >> 1, block = two & two >> S, down = empty & empty >> S;
  Mask wide = block & block >> 1, tall = block & block >> S, square = wide & wide >> S;
  Mask across = two & two >> 2 & two >> 3, upright = down & down >> 2 * S & down >> 3 * S;
  for (int trait = 0; trait < TRAITS; trait++) {
    Mask alike = board->traits[trait] | board->prisms;
    Mask left = alike << 1 & alike, right = alike >> 1 & alike;
    Mask above = alike << S & alike, under = alike >> S & alike;
    Mask exposed = (left | right | above | under) & beside_empty;
    Mask middles = ((left | right) & (above | under)) | (left & right) | (above & under);
    pairs |= exposed, triples |= middles & (exposed | around(exposed));
  }
  int short_lines = 0, filling = 0, anchored = 0, fitting = 0;
  for (int i = 0; i < 2 * SIZE; i++) {
    int blocks = count(LINES[i] & board->filled);
    short_lines += blocks >= SIZE - 3, filling += blocks * blocks;
    anchored += LINES[i] & board->anchors ? blocks * blocks : 0;
  }
  for (int i = 0; i < awkward_count; i++) fitting += square || fits(awkward[i], empty);
  int open = count(spread(spread(square)));
  int found[FEATURES] = {
    edges_of(empty), count(board->filled), count(board->anchors), count(board->filled & MIDDLE),
    count(empty & ~beside_empty), count(empty ^ spread(block)),
    !!square, open, least(open, 24), !!wide + !!tall, !!across + !!upright,
    least(count(across), 6) + least(count(upright), 6), fitting,
    count(pairs), count(triples), short_lines, filling / 8, anchored / 8,
  };
  memcpy(features, found, sizeof found);
}

static int gain_of(Clears clears, const int *weights) {
  const int *each = weights + GAINS;
  return each[0] * clears.lines + each[1] * clears.clusters + each[2] * clears.extra_cells
    + each[3] * (clears.lines ? clears.lines - 1 : 0) + each[4] * (clears.lines && clears.clusters);
}

/* The search, as in rules/grid/hints/planning.py */

static Plan placing(Plan plan, const Blocks *dock, int index, int offset, const int *weights) {
  const Blocks *piece = dock + index;
  Clears clears = clears_of(&plan.board, piece, offset);
  Mask *masks = &plan.board.filled;
  for (int i = 0; i < 3 + TRAITS; i++) masks[i] = (masks[i] | (&piece->filled)[i] << offset) & ~clears.cells;
  plan.placed |= 1 << index, plan.gained += gain_of(clears, weights);
  plan.ticks += clears.lines + clears.clusters;
  plan.points += 10 * count(piece->filled) + 150 * clears.lines + 200 * clears.clusters
    + 50 * clears.extra_cells + 400 * (clears.lines ? clears.lines - 1 : 0)
    + 500 * (clears.lines && clears.clusters);
  return plan;
}

static int find_way(Plan *plan, const Blocks *dock, const int *weights) {
  if (plan->placed == 7) return 1;
  for (int index = 0; index < 3; index++)
    if (!(plan->placed >> index & 1))
      EACH_OFFSET(offset, fits(dock[index].filled, WHOLE & ~plan->board.filled)) {
        Plan next = placing(*plan, dock, index, offset, weights);
        if (find_way(&next, dock, weights)) return *plan = next, 1;
      }
  return 0;
}

/* `best` is kept in order, the best first. */
static int sift(Step *best, int kept, Step step) {
  if (kept == FINALISTS && step.worth <= best[kept - 1].worth) return kept;
  int at = kept;
  while (at && best[at - 1].worth < step.worth) at--;
  for (int i = at; i-- && best[i].worth == step.worth;)
    if (best[i].empty == step.empty && best[i].placed == step.placed) return kept;
  kept = least(kept + 1, FINALISTS);
  memmove(best + at + 1, best + at, (kept - at - 1) * sizeof step);
  best[at] = step;
  return kept;
}

static int by_worth(const void *a, const void *b) { return ((Plan *)b)->worth - ((Plan *)a)->worth; }

static int plan_dock(Plan *start, const Blocks *dock, const int *weights) {
  Plan beam[FINALISTS] = {*start}, next[FINALISTS];
  for (int width = 1, round = 0; round < 3; round++) {
    Step best[FINALISTS];
    int kept = 0;
    for (Plan *plan = beam; plan < beam + width; plan++)
      for (int index = 0; index < 3; index++) {
        Mask before = WHOLE & ~plan->board.filled;
        if (plan->placed >> index & 1) continue;
        EACH_OFFSET(offset, fits(dock[index].filled, before)) {
          Clears clears = clears_of(&plan->board, dock + index, offset);
          Mask empty = (before ^ dock[index].filled << offset) | clears.cells;
          int gained = plan->gained + gain_of(clears, weights);
          int worth = gained + weights[QUICK] * edges_of(empty) + weights[QUICK + 1] * count(WHOLE ^ empty)
            + weights[QUICK + 2] * count(plan->board.anchors & ~clears.cells);
          kept = sift(best, kept, (Step){empty, worth, gained, plan - beam, index, offset, plan->placed | 1 << index});
        }
      }
    if (!kept) return find_way(start, dock, weights);
    for (int i = 0; i < kept; i++) {
      int features[FEATURES];
      next[i] = placing(beam[best[i].plan], dock, best[i].piece, best[i].offset, weights);
      features_of(&next[i].board, features);
      next[i].worth = next[i].gained;
      for (int f = 0; f < FEATURES; f++) next[i].worth += weights[f] * features[f];
    }
    qsort(next, kept, sizeof *next, by_worth);
    memcpy(beam, next, (width = least(kept, BEAM)) * sizeof *next);
  }
  return *start = beam[0], 1;
}

/* One run's score, but for its longest combo. */
int play(const int *weights, uint64_t seed) {
  Plan run = {0};
  generator = seed * 0x9e3779b97f4a7c15ULL;
  for (int tenths = 0;;) {
    int level = 1 + run.ticks / 10;
    for (tenths += level > 15 ? level - 15 : 0; tenths >= 10; tenths -= 10) add_anchor(&run.board);
    Blocks dock[3] = {draw_piece(level), draw_piece(level), draw_piece(level)};
    run.placed = run.gained = 0;
    if (!plan_dock(&run, dock, weights) && level > 3) return run.points;
  }
}
