"""One folder for each thing that a player could name."""
