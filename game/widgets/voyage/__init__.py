"""The parts that the scenes of a voyage share."""
