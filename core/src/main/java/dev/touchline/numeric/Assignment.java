package dev.touchline.numeric;

import java.util.Arrays;

/**
 * The cheapest way to give each row a column of its own: the Kuhn-Munkres algorithm by shortest
 * augmenting paths. An instance keeps its buffers between problems, so it serves one thread.
 */
public final class Assignment {
  private static final int NONE = -1;

  private final int[] columnOfRow;
  private final int[] rowOfColumn;
  private final int[] reachedFrom;
  private final boolean[] settled;
  private final double[] rowPrice;
  private final double[] columnPrice;
  private final double[] pathCost;
  private int solvedRows;

  /** A solver for problems of up to this many columns. */
  public Assignment(int capacity) {
    columnOfRow = new int[capacity];
    rowOfColumn = new int[capacity];
    reachedFrom = new int[capacity];
    settled = new boolean[capacity];
    rowPrice = new double[capacity];
    columnPrice = new double[capacity];
    pathCost = new double[capacity];
  }

  /**
   * Solves one problem and returns its total cost. Read the pairs with {@link #columnOf}.
   *
   * @param cost row after row; positive infinity forbids a pair
   * @throws IllegalArgumentException when the rows cannot all be given a column
   */
  public double solve(double[] cost, int rows, int columns) {
    solvedRows = rows;
    Arrays.fill(rowOfColumn, 0, columns, NONE);
    Arrays.fill(columnPrice, 0, columns, 0);
    for (int row = 0; row < rows; row++) {
      takeCheapestIfFree(cost, row, columns);
    }
    for (int row = 0; row < rows; row++) {
      if (columnOfRow[row] == NONE) {
        augment(row, searchFrom(cost, row, columns), columns);
      }
    }
    double total = 0;
    for (int row = 0; row < rows; row++) {
      total += cost[row * columns + columnOfRow[row]];
    }
    return total;
  }

  /** The column that the last problem solved gave to a row. */
  public int columnOf(int row) {
    return columnOfRow[row];
  }

  /** Every row's column in the last problem solved. */
  public int[] columns() {
    return Arrays.copyOf(columnOfRow, solvedRows);
  }

  private void takeCheapestIfFree(double[] cost, int row, int columns) {
    int cheapest = NONE;
    double least = Double.POSITIVE_INFINITY;
    for (int column = 0; column < columns; column++) {
      if (cost[row * columns + column] < least) {
        least = cost[row * columns + column];
        cheapest = column;
      }
    }
    rowPrice[row] = least;
    columnOfRow[row] = NONE;
    if (cheapest != NONE && rowOfColumn[cheapest] == NONE) {
      rowOfColumn[cheapest] = row;
      columnOfRow[row] = cheapest;
    }
  }

  /** Dijkstra's search over reduced costs, as far as the nearest free column. */
  private int searchFrom(double[] cost, int start, int columns) {
    Arrays.fill(settled, 0, columns, false);
    Arrays.fill(pathCost, 0, columns, Double.POSITIVE_INFINITY);
    int row = start;
    double soFar = 0;
    while (true) {
      int nearest = NONE;
      double least = Double.POSITIVE_INFINITY;
      double base = soFar - rowPrice[row];
      for (int column = 0; column < columns; column++) {
        if (settled[column]) {
          continue;
        }
        double through = base + cost[row * columns + column] - columnPrice[column];
        if (through < pathCost[column]) {
          pathCost[column] = through;
          reachedFrom[column] = row;
        }
        if (pathCost[column] < least) {
          least = pathCost[column];
          nearest = column;
        }
      }
      if (nearest == NONE) {
        throw new IllegalArgumentException("no column is left for row " + start);
      }
      if (rowOfColumn[nearest] == NONE) {
        return nearest;
      }
      settled[nearest] = true;
      soFar = least;
      row = rowOfColumn[nearest];
    }
  }

  private void augment(int start, int free, int columns) {
    double length = pathCost[free];
    rowPrice[start] += length;
    for (int column = 0; column < columns; column++) {
      if (settled[column]) {
        rowPrice[rowOfColumn[column]] += length - pathCost[column];
        columnPrice[column] -= length - pathCost[column];
      }
    }
    for (int column = free; column != NONE; ) {
      int row = reachedFrom[column];
      int vacated = columnOfRow[row];
      rowOfColumn[column] = row;
      columnOfRow[row] = column;
      column = vacated;
    }
  }
}
