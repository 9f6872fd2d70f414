package dev.touchline.benchmarks;

import dev.touchline.feed.Match;
import dev.touchline.vendor.pff.PffWriter;
import dev.touchline.vendor.secondspectrum.SecondSpectrumWriter;
import dev.touchline.vendor.skillcorner.SkillCornerWriter;
import dev.touchline.vendor.sportec.SportecWriter;
import java.nio.file.Path;
import java.util.List;
import java.util.function.BiConsumer;

/**
 * A vendor whose files the simulator writes at full size.
 *
 * @param kloppy the call that loads the first of them, all frames in native coordinates
 */
record TrackingFormat(
    String name, double frameRate, BiConsumer<Match, Path> writer, String kloppy) {
  static final List<TrackingFormat> ALL =
      List.of(
          new TrackingFormat(
              "Sportec",
              25,
              SportecWriter::write,
              "sportec.load_tracking(one('*matchinf*'), one('*posit*'), coordinates='sportec', only_alive=False)"),
          new TrackingFormat(
              "Second Spectrum",
              25,
              SecondSpectrumWriter::write,
              "secondspectrum.load(one('*.json'), one('*.jsonl'), coordinates='secondspectrum', only_alive=False)"),
          new TrackingFormat(
              "SkillCorner",
              10,
              SkillCornerWriter::write,
              "skillcorner.load(one('*match.json'), one('*.jsonl'), coordinates='skillcorner', only_alive=False)"),
          new TrackingFormat(
              "PFF",
              29.97,
              PffWriter::write,
              "pff.load_tracking(one('*meta*'), one('*rost*'), one('*.jsonl'), coordinates='pff', only_alive=False)"));

  String kloppyImport() {
    return "from kloppy import " + kloppy.substring(0, kloppy.indexOf('.'));
  }
}
