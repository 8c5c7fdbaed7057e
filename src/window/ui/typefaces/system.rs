//! Finds the system's own fonts for letters that the game's lack.

use super::{Face, has_outline};
use fontdb::{Database, FaceInfo, Stretch, Style};

/// A font stays in memory for good, and a friend's chat must not be able to fill that.
const MOST_BYTES: usize = 96 << 20;

/// Those that are `held` already count towards the limit.
pub(super) fn faces_for(mut letters: Vec<char>, held: &[Face]) -> Vec<Face> {
    let mut fonts = Database::new();
    fonts.load_system_fonts();
    let mut candidates: Vec<_> = fonts.faces().filter(|face| !is_private(face)).collect();
    candidates.sort_by_key(|face| unlikeness(face));

    let mut room = MOST_BYTES.saturating_sub(held.iter().map(|face| face.file.len()).sum());
    let mut found = Vec::new();
    for candidate in candidates {
        let copy_if_of_use = |file: &[u8], index| {
            let is_of_use = file.len() <= room && letters.iter().any(|&letter| has_outline(file, index, letter));
            is_of_use.then(|| Face::readable(file.to_vec().leak(), index))?
        };
        if let Some(face) = fonts.with_face_data(candidate.id, copy_if_of_use).flatten() {
            letters.retain(|&letter| !face.has(letter));
            room -= face.file.len();
            found.push(face);
        }
        if letters.is_empty() {
            break;
        }
    }
    found
}

/// macOS hides these. One of them has a placeholder for every letter.
fn is_private(face: &FaceInfo) -> bool {
    face.post_script_name.starts_with('.') || face.post_script_name == "LastResort"
}

/// How little it looks like the game's own plain text.
fn unlikeness(face: &FaceInfo) -> impl Ord + use<> {
    let is_odd = face.style != Style::Normal || face.stretch != Stretch::Normal || face.monospaced;
    (is_odd, face.weight.0.abs_diff(400), face.post_script_name.contains("Serif"))
}
