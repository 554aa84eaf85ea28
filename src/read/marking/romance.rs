//! Spanish, Portuguese and French, word for word in English.

use super::respell::Respelt;
use crate::base::letters::without_accents;

/// Each English word, and those that it stands for, without their accents.
const WORDS: [(&str, &str); 25] = [
    (
        "move",
        "mover mueve mueva muevo movido moviendo mova movendo movimente deplacer deplace deplacez bouger bouge deslizar desliza deslize glisser pasar pasa passar passe",
    ),
    (
        "step",
        "paso passo etape movimiento movimento mouvement coup deplacement jogada",
    ),
    (
        "moves",
        "pasos passos etapes movimientos movimentos mouvements coups deplacements jogadas",
    ),
    ("disk", "disco disque anillo anneau"),
    ("disks", "discos disques"),
    (
        "peg",
        "torre poste varilla palo estaca aguja pino haste tour tige piquet pilier",
    ),
    ("from", "de del desde do da du depuis"),
    ("to", "al hacia hasta para ao vers au sur"),
    ("", "el la las los le les l o os na en"),
    ("source", "origen origem origine depart"),
    ("auxiliary", "auxiliar auxiliaire intermediaire"),
    ("destination", "destino arrivee"),
    ("up", "arriba cima haut"),
    ("down", "abajo baixo bas"),
    ("left", "izquierda esquerda gauche"),
    ("right", "derecha direita droite"),
    ("tile", "ficha pieza peca tuile"),
    ("blank", "hueco vacio vazio vide espacio espaco"),
    ("solution", "solucion solucao"),
    ("solutions", "soluciones solucoes"),
    ("no", "sin sem nao pas aucune ninguna nenhuma"),
    ("has", "tiene hay tem ha existe"),
    ("unsolvable", "irresoluble insoluvel imposible impossivel"),
    ("number", "numero nombre cantidad quantidade"),
    ("queens", "reinas rainhas reines dames"),
];

fn meaning(word: &str) -> Option<&'static str> {
    let plain = without_accents(word).to_lowercase();
    // A capital alone is a peg or a direction.
    let is_name = word.len() == 1 && word != plain;
    WORDS
        .iter()
        .find(|(_, foreign)| !is_name && foreign.split(' ').any(|own| own == plain))
        .map(|(english, _)| *english)
}

fn translate(line: &str) -> String {
    let mut english = String::new();
    let mut last = "";
    for piece in line.split_inclusive(|letter: char| !letter.is_alphanumeric()) {
        let word = piece.trim_end_matches(|letter: char| !letter.is_alphanumeric());
        // A small "a" is "to" or "the", unless it stands where a peg's name must.
        let is_last = piece.len() == word.len();
        let translated = match word {
            "a" if is_last || matches!(last, "from" | "peg") => word,
            "a" if last == "to" => "",
            "a" | "à" => "to",
            _ => meaning(word).unwrap_or(word),
        };
        english += translated;
        english += &piece[word.len()..];
        last = if translated.is_empty() { last } else { translated };
    }
    english
}

/// None unless the text has a telling word of one of those languages.
pub fn in_english(text: &str) -> Option<Respelt> {
    let is_telling = |word: &str| word.len() > 2 && meaning(word).is_some_and(|english| !english.is_empty());
    text.split(|letter: char| !letter.is_alphabetic())
        .take(2000)
        .any(is_telling)
        .then(|| {
            let mut respelt = Respelt::default();
            for (number, line) in (1..).zip(text.lines()) {
                respelt.push(number, &translate(line));
            }
            respelt
        })
}
