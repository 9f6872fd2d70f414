package dev.touchline.spark;

import dev.touchline.feed.Match;
import dev.touchline.ingest.Consignment;
import dev.touchline.ingest.Worker;
import dev.touchline.match.RefusedException;
import dev.touchline.vendor.Delivery;
import dev.touchline.vendor.VendorFiles;
import java.io.IOException;
import java.io.Serializable;
import java.net.URI;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import org.apache.hadoop.fs.FileSystem;
import org.apache.spark.util.SerializableConfiguration;

/** What runs on the executors. It is sent to them, so it holds addresses and nothing open. */
record Tasks(String workspace, URI inputs, SerializableConfiguration hadoop)
    implements Serializable {

  /** A delivery as the driver found it: enough for an executor to find it again. */
  record Order(String name, List<String> files) implements Serializable {
    static Order of(Delivery delivery) {
      return new Order(delivery.name(), delivery.files().stream().map(Path::toString).toList());
    }

    Delivery findIn(HadoopStorage storage) {
      List<Path> paths = files.stream().map(Path::of).toList();
      return VendorFiles.survey(storage, paths, paths).deliveries().stream()
          .filter(delivery -> delivery.name().equals(name))
          .findFirst()
          .orElseGet(() -> new Vanished(name, paths));
    }
  }

  private record Vanished(String name, List<Path> files) implements Delivery {
    @Override
    public void read(Consumer<Match> matches, Consumer<RefusedException> refusals) {
      throw new RefusedException(name + ": it or a companion changed while the job was running");
    }
  }

  Consignment read(List<Order> orders, boolean replace) throws IOException {
    try (Scratch scratch = Scratch.create()) {
      HadoopStorage storage =
          new HadoopStorage(FileSystem.get(inputs, hadoop.value()), scratch.folder());
      List<Delivery> deliveries = orders.stream().map(order -> order.findIn(storage)).toList();
      return worker(scratch).read(deliveries, replace, storage);
    }
  }

  Consignment link(List<String> matchIds) throws IOException {
    try (Scratch scratch = Scratch.create()) {
      return worker(scratch).link(Set.copyOf(matchIds));
    }
  }

  /** Runs a step on the matches at some places in the workspace's order. */
  Consignment compute(Step step, List<Integer> places) throws IOException {
    try (Scratch scratch = Scratch.create()) {
      return worker(scratch)
          .compute(view -> step.run(view, places.stream().map(view.matches()::get).toList()));
    }
  }

  HadoopFolder folder() throws IOException {
    return new HadoopFolder(new org.apache.hadoop.fs.Path(workspace), hadoop.value());
  }

  private Worker worker(Scratch scratch) throws IOException {
    return new Worker(folder(), scratch.folder());
  }
}
