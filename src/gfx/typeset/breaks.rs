//! Where a line may break: after spaces and hyphens, and between Japanese
//! characters but for the rules of kinsoku.

/// Takes room, but may hang past the end of a line.
pub(super) fn is_space(character: char) -> bool {
    matches!(character, ' ' | '\t' | '\u{3000}' | '\u{200b}')
}

/// Has no picture of its own: a carriage return, a soft hyphen, a joiner, a
/// variation selector or a byte order mark.
pub(super) fn is_invisible(character: char) -> bool {
    matches!(character, '\r' | '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}'
        | '\u{fe00}'..='\u{fe0f}' | '\u{e0100}'..='\u{e01ef}')
}

/// Whether `after` may begin a line when it follows `before`.
pub(super) fn may_break(before: char, after: char) -> bool {
    if is_space(before) {
        return !matches!(after, '!' | '?' | ':' | ';')
            && (after.is_ascii() || !never_first(after));
    }
    let hyphen = matches!(before, '-' | '–' | '—') && after.is_alphabetic();
    let glued = [before, after].iter().any(|c| matches!(c, '\u{a0}' | '\u{2060}'));
    let number = is_digit(before) && is_digit(after);
    (hyphen || is_wide(before) || is_wide(after))
        && !(glued || number || never_last(before) || never_first(after))
}

fn is_digit(character: char) -> bool {
    matches!(character, '0'..='9' | '０'..='９')
}

/// Kana, kanji, their punctuation, and the full-width and half-width forms.
fn is_wide(character: char) -> bool {
    matches!(character, '\u{2e80}'..='\u{9fff}' | '\u{f900}'..='\u{faff}'
        | '\u{ff00}'..='\u{ff9f}' | '\u{20000}'..='\u{3ffff}')
}

/// Closing marks, stops, dashes, small kana and the marks that lengthen or repeat.
fn never_first(character: char) -> bool {
    let is_letter = matches!(character, 'か'..='ぢ' | 'つ'..='も' | '\u{4e00}'..='\u{9fff}');
    // Most characters are among these, and need no search.
    !is_letter && concat!(
        ")]},.:;!?%-’”»）］｝〕〉》」』】〙〗〟｠｣、。，．｡､・･：；！？％℃°′″‐–—―゠〜～…‥",
        "ーｰ々〻ゝゞヽヾ゛゜ﾞﾟ\u{3099}\u{309a}ぁぃぅぇぉっゃゅょゎゕゖァィゥェォッャュョヮヵヶｧｨｩｪｫｬｭｮｯ"
    )
    .contains(character)
}

/// Opening marks, and the signs that stand before a number.
fn never_last(character: char) -> bool {
    !matches!(character, 'ぁ'..='\u{9fff}')
        && "([{‘“«（［｛〔〈《「『【〘〖〝｟｢$£¥#＄￡￥＃".contains(character)
}
