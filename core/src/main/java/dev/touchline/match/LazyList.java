package dev.touchline.match;

import java.util.AbstractList;
import java.util.Iterator;
import java.util.List;
import java.util.RandomAccess;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * An immutable list that is fetched when first looked at. A stored sheet holds its squads and
 * incidents in these, so that listing ten seasons reads a row for each match and no more.
 */
public final class LazyList<E> extends AbstractList<E> implements RandomAccess {
  private final Supplier<List<E>> source;
  private volatile @Nullable List<E> fetched;

  /** The source must always give the same, since two threads may both ask it. */
  public LazyList(Supplier<List<E>> source) {
    this.source = source;
  }

  /** As {@link List#copyOf}, but a lazy list stays unfetched. */
  public static <E> List<E> copyOf(List<E> list) {
    return list instanceof LazyList ? list : List.copyOf(list);
  }

  private List<E> elements() {
    List<E> known = fetched;
    if (known == null) {
      known = List.copyOf(source.get());
      fetched = known;
    }
    return known;
  }

  @Override
  public E get(int index) {
    return elements().get(index);
  }

  @Override
  public int size() {
    return elements().size();
  }

  @Override
  public Iterator<E> iterator() {
    return elements().iterator();
  }

  @Override
  public Stream<E> stream() {
    return elements().stream();
  }
}
