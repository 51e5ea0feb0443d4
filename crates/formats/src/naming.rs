//! What the name of a layer, a value or a class declares. Only whole words count, so `non_solid` is no wall.

const COLLISION: &[&str] = &["collision", "collider", "collide", "collidable"];
const WALL: &[&str] = &["wall", "solid", "obstacle", "block", "blocked", "blocking", "blocker", "impassable"];
const WALKABLE: &[&str] =
    &["floor", "walk", "walkable", "passable", "nav", "navigation", "navmesh", "path", "road"];
const SCENERY: &[&str] = &["background", "bg", "deco", "decor", "decoration", "shadow"];
/// These add nothing to a name.
const FILLER: &[&str] = &["layer", "map", "int", "grid", "intgrid", "tile", "object", "main", "mask"];

/// The words of `IntGrid_walls2`, in lower case.
fn words(name: &str) -> Vec<String> {
    let letters = Vec::from_iter(name.chars());
    let runs = letters
        .chunk_by(|a, b| a.is_alphabetic() && b.is_alphabetic() && !(a.is_lowercase() && b.is_uppercase()));
    runs.filter(|run| run[0].is_alphabetic()).map(|run| String::from_iter(run).to_lowercase()).collect()
}

fn is_among(word: &str, list: &[&str]) -> bool {
    list.contains(&word) || word.strip_suffix('s').is_some_and(|word| list.contains(&word))
}

fn mentions(name: &str, list: &[&str]) -> bool {
    words(name).iter().any(|word| is_among(word, list))
}

/// Whether a name says that something is a wall, and nothing else.
pub(crate) fn is_wall(name: &str) -> bool {
    let is_plain = |word: &String| [COLLISION, WALL, FILLER].iter().any(|list| is_among(word, list));
    mentions_walls(name) && words(name).iter().all(is_plain)
}

/// A layer of this name holds all that blocks. One called "Walls" may leave out the water.
pub(crate) fn is_collision(name: &str) -> bool {
    is_wall(name) && mentions(name, COLLISION)
}

pub(crate) fn mentions_walls(name: &str) -> bool {
    mentions(name, COLLISION) || mentions(name, WALL)
}

/// Whether what is painted under this name may be the open ground, and the rest the walls.
pub(crate) fn is_walkable(name: &str) -> bool {
    mentions(name, WALKABLE)
}

pub(crate) fn is_ground(name: &str) -> bool {
    is_walkable(name) || mentions(name, &["ground"])
}

pub(crate) fn is_scenery(name: &str) -> bool {
    mentions(name, SCENERY) && !mentions(name, COLLISION)
}

pub(crate) fn is_same(one: &str, other: &str) -> bool {
    one.trim().to_lowercase() == other.trim().to_lowercase()
}
