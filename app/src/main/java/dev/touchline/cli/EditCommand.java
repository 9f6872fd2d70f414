package dev.touchline.cli;

import dev.touchline.analysis.Names;
import dev.touchline.history.Scope;
import dev.touchline.match.MatchSheet;
import dev.touchline.match.PlayerId;
import dev.touchline.match.Position;
import dev.touchline.match.RefusedException;
import dev.touchline.match.TeamId;
import dev.touchline.results.CorrectionTable;
import dev.touchline.table.Table;
import dev.touchline.table.TableFormat;
import dev.touchline.workspace.Correction;
import dev.touchline.workspace.Edit;
import dev.touchline.workspace.Editor;
import java.io.IOException;
import java.time.LocalDate;
import java.time.LocalTime;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "edit",
    description =
        "Correct what the files get wrong or cannot know. Corrections survive re-imports.",
    footer = {
      "",
      "Example:",
      "  touchline edit player ozil --absent --until 2018-06-30 --reason back"
    },
    subcommands = {
      EditCommand.OfPlayer.class,
      EditCommand.OfTeam.class,
      EditCommand.OfMatch.class,
      EditCommand.Listing.class,
      EditCommand.Undo.class
    })
final class EditCommand {
  /** Saves what its options say, and prints the new corrections. */
  abstract static class Editing extends Subcommand {
    @Option(names = "--note", paramLabel = "TEXT", description = "Add your own words to its pages.")
    @Nullable String note;

    abstract void addEdits(Names names, List<Edit> edits);

    @Override
    public final Integer call() throws IOException {
      Names names = names(this);
      List<Edit> edits = new ArrayList<>();
      addEdits(names, edits);
      if (edits.isEmpty()) {
        throw wrongUsage("Say what to change, with one option or more.");
      }
      List<Correction> added = new Editor(workspace()).apply(edits.toArray(Edit[]::new));
      if (added.isEmpty()) {
        err().println("That is already so.");
      } else {
        TableFormat.TABLE.write(CorrectionTable.of(added, workspace().matches(), names), out());
        err().println("Saved. touchline edit undo NUMBER takes one back.");
      }
      return Main.DONE;
    }
  }

  private static Names names(Subcommand command) {
    return command.studies().of(Scope.ALL).names();
  }

  @Command(
      name = "player",
      description = "A player's name, positions or absence.",
      footer = {"", "Example:", "  touchline edit player delph --position LB,CM"})
  static final class OfPlayer extends Editing {
    @Parameters(paramLabel = "PLAYER", description = "By id or name.")
    private String player = "";

    @Option(names = "--team", paramLabel = "TEAM", description = "Look among this team's players.")
    private @Nullable String team;

    @Option(names = "--name", paramLabel = "NAME", description = "The name to show.")
    private @Nullable String name;

    @Option(
        names = {"--position", "--positions"},
        paramLabel = "POSITION",
        split = ",",
        description = "Where they can play, the best first: GK, LB, CB, LWB, DM, CM, AM, LW, CF...")
    private List<String> positions = new ArrayList<>();

    @Option(names = "--absent", description = "They cannot be picked.")
    private boolean absent;

    @Option(
        names = "--from",
        paramLabel = "DATE",
        description = "The first day out (default: the day after their last squad).")
    private @Nullable LocalDate from;

    @Option(
        names = "--until",
        paramLabel = "DATE",
        description = "The last day out (default: open).")
    private @Nullable LocalDate until;

    @Option(names = "--reason", paramLabel = "TEXT", description = "Why they are out.")
    private String reason = "";

    @Override
    void addEdits(Names names, List<Edit> edits) {
      PlayerId id = team == null ? names.player(player) : names.player(player, names.team(team));
      if (name != null) {
        edits.add(Edit.name(id, name));
      }
      if (!positions.isEmpty()) {
        edits.add(Edit.positions(id, positions.stream().map(Position::parse).toList()));
      }
      if (absent) {
        edits.add(Edit.absence(id, from == null ? dayAfterLastSquad(id) : from, until, reason));
      } else if (from != null || until != null || !reason.isEmpty()) {
        throw wrongUsage("--from, --until and --reason go with --absent.");
      }
      if (note != null) {
        edits.add(Edit.note(id, note));
      }
    }

    private LocalDate dayAfterLastSquad(PlayerId id) {
      return workspace().matches().stream()
          .filter(match -> match.home().find(id).or(() -> match.away().find(id)).isPresent())
          .flatMap(match -> match.date().stream())
          .max(Comparator.naturalOrder())
          .orElseThrow(() -> new RefusedException("None of their matches is dated. Give --from."))
          .plusDays(1);
    }
  }

  @Command(
      name = "team",
      description = "A team's name, or your notes on it.",
      footer = {
        "",
        "Example:",
        "  touchline edit team burnley --note \"Long throws from the left.\""
      })
  static final class OfTeam extends Editing {
    @Parameters(paramLabel = "TEAM", description = "By id or name.")
    private String team = "";

    @Option(names = "--name", paramLabel = "NAME", description = "The name to show.")
    private @Nullable String name;

    @Override
    void addEdits(Names names, List<Edit> edits) {
      TeamId id = names.team(team);
      if (name != null) {
        edits.add(Edit.name(id, name));
      }
      if (note != null) {
        edits.add(Edit.note(id, note));
      }
    }
  }

  @Command(
      name = "match",
      description = "Matches' date, competition, season, round or venue.",
      footer = {"", "Example:", "  touchline edit match match1 --date 2024-03-02 --neutral"})
  static final class OfMatch extends Editing {
    @Parameters(paramLabel = "MATCH", arity = "0..*", description = "By id or name.")
    private List<String> named = new ArrayList<>();

    @Option(
        names = "--all-in",
        paramLabel = "COMPETITION",
        description = "Every match of this competition, in place of naming them.")
    private @Nullable String allIn;

    @Option(names = "--from", paramLabel = "DATE", description = "With --all-in: from this day.")
    private @Nullable LocalDate from;

    @Option(
        names = "--before",
        paramLabel = "DATE",
        description = "With --all-in: before this day.")
    private @Nullable LocalDate before;

    @Option(
        names = "--date",
        paramLabel = "DATE",
        description = "The day it was played (YYYY-MM-DD).")
    private @Nullable LocalDate date;

    @Option(
        names = "--time",
        paramLabel = "HH:MM",
        description = "With --date: the kick-off, in UTC.")
    private @Nullable LocalTime time;

    @Option(names = "--competition", paramLabel = "NAME", description = "The competition it is in.")
    private @Nullable String competition;

    @Option(names = "--season", paramLabel = "SEASON", description = "Such as 2020/2021.")
    private @Nullable String season;

    @Option(names = "--round", paramLabel = "ROUND", description = "Such as 12, Group B or Final.")
    private @Nullable String round;

    @Option(
        names = "--neutral",
        arity = "0..1",
        fallbackValue = "true",
        paramLabel = "true|false",
        description = "Whether neither side was at home.")
    private @Nullable Boolean neutral;

    @Override
    void addEdits(Names names, List<Edit> edits) {
      List<MatchSheet> matches = matches(names);
      if (date != null) {
        for (MatchSheet match : matches) {
          edits.add(
              time == null
                  ? Edit.date(match, date)
                  : Edit.kickOff(match, date.atTime(time).toInstant(ZoneOffset.UTC)));
        }
      }
      if (competition != null) {
        edits.add(Edit.competition(matches, competition));
      }
      if (season != null) {
        edits.add(Edit.season(matches, season));
      }
      if (round != null) {
        edits.add(Edit.round(matches, round));
      }
      if (neutral != null) {
        edits.add(Edit.neutral(matches, neutral));
      }
      if (note != null) {
        for (MatchSheet match : matches) {
          edits.add(Edit.note(match.id(), note));
        }
      }
    }

    private List<MatchSheet> matches(Names names) {
      if (named.isEmpty() == (allIn == null)) {
        throw wrongUsage("Either name matches, or give --all-in.");
      }
      if (allIn == null && (from != null || before != null)) {
        throw wrongUsage("--from and --before go with --all-in.");
      }
      if (time != null && date == null) {
        throw wrongUsage("--time goes with --date.");
      }
      return allIn == null
          ? named.stream().map(names::match).distinct().toList()
          : studies()
              .of(Scope.ALL.withCompetition(allIn).withFrom(from).withBefore(before))
              .matches();
    }
  }

  @Command(
      name = "list",
      description = "The corrections, oldest first. Of two for one field, the later stands.",
      footer = {"", "Example:", "  touchline edit list --format csv"})
  static final class Listing extends TableCommand {
    @Override
    Table table() {
      return CorrectionTable.of(
          new Editor(workspace()).corrections(), workspace().matches(), names(this));
    }
  }

  @Command(
      name = "undo",
      description = "Take corrections back.",
      footer = {"", "Example:", "  touchline edit undo 3"})
  static final class Undo extends Subcommand {
    @Parameters(paramLabel = "NUMBER", arity = "1..*", description = "As edit list shows it.")
    private List<Integer> numbers = new ArrayList<>();

    @Override
    public Integer call() throws IOException {
      List<Correction> undone = new Editor(workspace()).undo(numbers);
      TableFormat.TABLE.write(
          CorrectionTable.of(undone, workspace().matches(), names(this)), out());
      err().println("Undone.");
      return Main.DONE;
    }
  }
}
