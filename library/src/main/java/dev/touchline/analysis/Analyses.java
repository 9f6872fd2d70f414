package dev.touchline.analysis;

/** The analyses of one baseline. Each is made once, and remembers what it has worked out. */
public interface Analyses {
  Baseline baseline();

  default FormationAnalysis formations() {
    return baseline().shared(FormationAnalysis.class, FormationAnalysis::new);
  }

  default Norms norms() {
    return baseline().shared(Norms.class, Norms::new);
  }

  default SpaceAnalysis space() {
    return baseline().shared(SpaceAnalysis.class, SpaceAnalysis::new);
  }

  default WeaknessAnalysis weakness() {
    return baseline().shared(WeaknessAnalysis.class, WeaknessAnalysis::new);
  }

  default ChanceAnalysis chances() {
    return baseline().shared(ChanceAnalysis.class, ChanceAnalysis::new);
  }

  default SceneAnalysis scenes() {
    return baseline().shared(SceneAnalysis.class, SceneAnalysis::new);
  }

  default ValueAnalysis values() {
    return baseline().shared(ValueAnalysis.class, ValueAnalysis::new);
  }

  default TeamworkAnalysis teamwork() {
    return baseline().shared(TeamworkAnalysis.class, TeamworkAnalysis::new);
  }

  default LineupAnalysis lineups() {
    return baseline().shared(LineupAnalysis.class, LineupAnalysis::new);
  }

  default ShapeLineupAnalysis shapeLineups() {
    return baseline().shared(ShapeLineupAnalysis.class, ShapeLineupAnalysis::new);
  }

  default ForecastAnalysis forecasts() {
    return baseline().shared(ForecastAnalysis.class, ForecastAnalysis::new);
  }

  default ProfileAnalysis profiles() {
    return baseline().shared(ProfileAnalysis.class, ProfileAnalysis::new);
  }

  default SetPieceAnalysis setPieces() {
    return baseline().shared(SetPieceAnalysis.class, SetPieceAnalysis::new);
  }

  default ClipAnalysis clips() {
    return baseline().shared(ClipAnalysis.class, ClipAnalysis::new);
  }

  default RecruitAnalysis recruitment() {
    return baseline().shared(RecruitAnalysis.class, RecruitAnalysis::new);
  }
}
