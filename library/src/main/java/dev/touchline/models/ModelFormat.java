package dev.touchline.models;

import dev.touchline.match.RefusedException;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.math.BigDecimal;
import java.math.MathContext;
import java.nio.charset.StandardCharsets;
import java.util.Optional;
import tools.jackson.core.JacksonException;
import tools.jackson.core.JsonGenerator;
import tools.jackson.core.util.DefaultIndenter;
import tools.jackson.core.util.DefaultPrettyPrinter;
import tools.jackson.databind.DeserializationFeature;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.MapperFeature;
import tools.jackson.databind.SerializationContext;
import tools.jackson.databind.SerializationFeature;
import tools.jackson.databind.ValueSerializer;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.module.SimpleModule;

/**
 * How one kind of model is written as JSON. The model is a record of numbers, text, enums, lists,
 * sorted maps and other such records, so that equal models print alike and can key kept results.
 *
 * @param kind in lower case, such as {@code shots}; it names the file
 * @param version raised whenever the numbers change their meaning
 */
public record ModelFormat<M extends Record>(String kind, int version, Class<M> type) {
  /** Far finer than any fit, and coarse enough that every machine writes the same bytes. */
  private static final MathContext DIGITS = new MathContext(5);

  private static final JsonMapper JSON =
      JsonMapper.builder()
          .addModule(
              new SimpleModule()
                  .addSerializer(Double.class, new Rounding())
                  .addSerializer(double.class, new Rounding()))
          .defaultPrettyPrinter(
              new DefaultPrettyPrinter().withObjectIndenter(new DefaultIndenter("  ", "\n")))
          .enable(SerializationFeature.INDENT_OUTPUT)
          .enable(SerializationFeature.ORDER_MAP_ENTRIES_BY_KEYS)
          .enable(MapperFeature.INFER_RECORD_GETTERS_FROM_COMPONENTS_ONLY)
          .enable(DeserializationFeature.FAIL_ON_MISSING_CREATOR_PROPERTIES)
          .enable(DeserializationFeature.FAIL_ON_UNKNOWN_PROPERTIES)
          .build();

  /** What a file says of itself, which can be read whatever its kind and version. */
  public record Heading(String kind, int version) {
    /** The source names the file in a refusal. */
    public static Heading of(String json, String source) {
      try {
        JsonNode root = JSON.readTree(json);
        return new Heading(root.required("kind").asString(), root.required("version").asInt());
      } catch (JacksonException e) {
        throw unreadable(source, e);
      }
    }
  }

  public String fileName() {
    return kind + ".json";
  }

  public String write(M model, Origin origin) {
    return JSON.writeValueAsString(new ModelFile<>(kind, version, origin, model)) + "\n";
  }

  /** The model as it will be once written and read again. */
  public M rounded(M model) {
    return JSON.readValue(JSON.writeValueAsString(model), type);
  }

  /** Whether this release can read the file. */
  public boolean reads(String json, String source) {
    return Heading.of(json, source).equals(new Heading(kind, version));
  }

  /** The source names the file in a refusal. */
  public ModelFile<M> read(String json, String source) {
    if (!reads(json, source)) {
      throw new RefusedException(
          "%s is not version %s of the %s model. Fit it again with `models fit %s`."
              .formatted(source, version, kind, kind));
    }
    try {
      JsonNode root = JSON.readTree(json);
      refuseNulls(root, "", source);
      return JSON.treeToValue(
          root, JSON.getTypeFactory().constructParametricType(ModelFile.class, type));
    } catch (JacksonException e) {
      throw unreadable(source, e);
    }
  }

  /** The file that ships with Touchline; empty only while a new version awaits its first fit. */
  public Optional<ModelFile<M>> shipped() {
    try (InputStream in = ModelFormat.class.getResourceAsStream(fileName())) {
      return in == null
          ? Optional.empty()
          : Optional.of(new String(in.readAllBytes(), StandardCharsets.UTF_8))
              .filter(json -> reads(json, fileName()))
              .map(json -> read(json, fileName()));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Only the last day may be unknown. */
  private static void refuseNulls(JsonNode node, String name, String source) {
    if (node.isNull() && !name.equals("lastDay")) {
      throw new RefusedException(
          source + " is not a model file that can be used: " + name + " is null.");
    }
    if (node.isArray()) {
      node.forEach(item -> refuseNulls(item, name, source));
    }
    node.properties().forEach(field -> refuseNulls(field.getValue(), field.getKey(), source));
  }

  private static RefusedException unreadable(String source, JacksonException cause) {
    return new RefusedException(
        source + " is not a model file that can be used: " + cause.getOriginalMessage(), cause);
  }

  private static final class Rounding extends ValueSerializer<Double> {
    @Override
    public void serialize(Double number, JsonGenerator out, SerializationContext context) {
      if (Double.isFinite(number)) {
        out.writeNumber(new BigDecimal(number).round(DIGITS).stripTrailingZeros().toPlainString());
      } else {
        out.writeNumber(number);
      }
    }
  }
}
