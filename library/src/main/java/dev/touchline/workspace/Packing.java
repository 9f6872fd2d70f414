package dev.touchline.workspace;

import java.io.ByteArrayOutputStream;
import java.io.DataOutput;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.invoke.MethodType;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A kept result as bytes, which only the build that packed them reads. Nested Parquet columns cost
 * a call into the driver for every record, and a season's results hold hundreds of thousands.
 */
record Packing(Writing writing, Reading reading) {
  private static final Packing TEXT = new Packing(Packing::writeText, Packing::readText);
  private static final Packing FLAG =
      new Packing((out, value) -> out.writeBoolean((Boolean) value), in -> in.get() != 0);
  private static final Packing INT =
      new Packing((out, value) -> out.writeInt((Integer) value), ByteBuffer::getInt);
  private static final Packing LONG =
      new Packing((out, value) -> out.writeLong((Long) value), ByteBuffer::getLong);
  private static final Packing FLOAT =
      new Packing((out, value) -> out.writeFloat((Float) value), ByteBuffer::getFloat);
  private static final Packing DOUBLE =
      new Packing((out, value) -> out.writeDouble((Double) value), ByteBuffer::getDouble);

  private static final Map<Class<?>, Packing> SCALARS =
      Map.of(
          String.class,
          TEXT,
          Boolean.class,
          FLAG,
          Integer.class,
          INT,
          Long.class,
          LONG,
          Float.class,
          FLOAT,
          Double.class,
          DOUBLE);

  static Packing of(Type type) {
    if (type instanceof ParameterizedType generic && generic.getRawType().equals(List.class)) {
      return listOf(of(generic.getActualTypeArguments()[0]));
    }
    if (type instanceof Class<?> plain) {
      Packing scalar = SCALARS.get(MethodType.methodType(plain).wrap().returnType());
      if (scalar != null) {
        return scalar;
      }
      if (plain.isEnum()) {
        Object[] constants = plain.getEnumConstants();
        return new Packing(
            (out, value) -> out.writeInt(Arrays.asList(constants).indexOf(value)),
            in -> constants[in.getInt()]);
      }
      if (plain.isRecord()) {
        return recordOf(new RecordType<>(plain));
      }
    }
    throw new IllegalArgumentException(type + " cannot be kept; use records, lists and enums");
  }

  byte[] pack(Object value) {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try {
      writing.write(new DataOutputStream(bytes), value);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return bytes.toByteArray();
  }

  Object unpack(byte[] bytes) {
    return reading.read(ByteBuffer.wrap(bytes));
  }

  private static Packing listOf(Packing element) {
    return new Packing(
        (out, value) -> {
          List<?> items = (List<?>) value;
          out.writeInt(items.size());
          for (Object item : items) {
            element.writing.write(out, item);
          }
        },
        in -> {
          Object[] items = new Object[in.getInt()];
          Arrays.setAll(items, index -> element.reading.read(in));
          return List.of(items);
        });
  }

  /** A byte before each component says whether it is there. */
  private static Packing recordOf(RecordType<?> type) {
    Packing[] parts =
        type.components().stream()
            .map(component -> of(component.getGenericType()))
            .toArray(Packing[]::new);
    return new Packing(
        (out, record) -> {
          for (int index = 0; index < parts.length; index++) {
            Object value = type.component(record, index);
            out.writeBoolean(value != null);
            if (value != null) {
              parts[index].writing.write(out, value);
            }
          }
        },
        in -> {
          @Nullable Object[] values = new Object[parts.length];
          for (int index = 0; index < parts.length; index++) {
            values[index] = in.get() == 0 ? null : parts[index].reading.read(in);
          }
          return type.build(values);
        });
  }

  private static void writeText(DataOutput out, Object text) throws IOException {
    byte[] bytes = ((String) text).getBytes(StandardCharsets.UTF_8);
    out.writeInt(bytes.length);
    out.write(bytes);
  }

  /** Interned, because the same few ids fill every result. */
  private static String readText(ByteBuffer in) {
    byte[] bytes = new byte[in.getInt()];
    in.get(bytes);
    return new String(bytes, StandardCharsets.UTF_8).intern();
  }

  interface Writing {
    void write(DataOutput out, Object value) throws IOException;
  }

  interface Reading {
    Object read(ByteBuffer in);
  }
}
