package dev.touchline.store;

import dev.touchline.workspace.WorkspaceException;
import java.lang.reflect.Constructor;
import java.lang.reflect.Method;
import java.lang.reflect.RecordComponent;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Takes records of one class apart and puts them together again. */
final class RecordType<R> {
  private final List<RecordComponent> components;
  private final Method[] accessors;
  private final Constructor<R> constructor;

  RecordType(Class<R> type) {
    components = List.of(type.getRecordComponents());
    accessors = components.stream().map(RecordComponent::getAccessor).toArray(Method[]::new);
    Method.setAccessible(accessors, true);
    try {
      constructor =
          type.getDeclaredConstructor(
              components.stream().map(RecordComponent::getType).toArray(Class<?>[]::new));
      constructor.setAccessible(true);
    } catch (NoSuchMethodException e) {
      throw new IllegalArgumentException(type + " is no record", e);
    }
  }

  List<RecordComponent> components() {
    return components;
  }

  @Nullable Object component(Object record, int index) {
    try {
      return accessors[index].invoke(record);
    } catch (ReflectiveOperationException e) {
      throw new IllegalArgumentException("cannot store " + record, e);
    }
  }

  R build(@Nullable Object[] values) {
    try {
      return constructor.newInstance(values);
    } catch (ReflectiveOperationException | IllegalArgumentException e) {
      throw new WorkspaceException(
          "The workspace holds a damaged row: " + Arrays.toString(values), e);
    }
  }
}
