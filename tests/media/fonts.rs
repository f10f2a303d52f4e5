use std::path::PathBuf;
use std::{env, fs};

use blitgrid::prelude::*;

use crate::text::{art, picture};

const TINY: &str = include_str!("tiny.bdf");

fn drawn(font: &Font, text: &str) -> Vec<String> {
    let style = TextStyle::new(Color::WHITE).font(font);
    let size = style.measure(text);
    art(&picture(size.w as u32, size.h as u32, |canvas| canvas.text_with(text, (0, 0), style)))
}

fn sheet(rows: &[&str]) -> Image {
    let pixels = rows.concat().into_bytes().into_iter().flat_map(|letter| match letter {
        b'r' => [255, 0, 0, 255],
        b'b' => [0, 0, 255, 255],
        _ => [0; 4],
    });
    Image::from_rgba(rows[0].len() as u32, rows.len() as u32, pixels.collect::<Vec<_>>()).unwrap()
}

fn refusal(text: &str) -> String {
    Font::from_bdf(text).unwrap_err().to_string()
}

#[test]
fn glyphs_sit_where_their_boxes_say() {
    let font = Font::from_bdf(TINY).unwrap();
    let expected = [".#.#.....", "#.#......", "####.####", "#.##.....", "..#......"];
    assert_eq!(drawn(&font, "Aj一"), expected);
    assert_eq!(font.notice(), "The \"tiny\" test font");
}

#[test]
fn a_missing_glyph_is_a_box_after_the_fallbacks_are_tried() {
    let tiny = Font::from_bdf(TINY).unwrap();
    let boxed = [".###.", ".#.#.", ".#.#.", ".###.", "....."];
    assert_eq!(drawn(&tiny, "x"), boxed);
    let other = sheet(&["rrr.", "rr.r"]);
    let other = Font::from_sheet(&other, Grid::new(2, 1).cell(2, 2), "Ax").unwrap();
    let chain = tiny.or(&other);
    assert_eq!(
        drawn(&chain, "Ax?"),
        [".#.....###.", "#.#....#.#.", "###.#..#.#.", "#.#..#.###.", "..........."]
    );
    assert!(Font::DEFAULT.or(&tiny).or(Font::JAPANESE).has('龍'));
}

#[test]
fn a_sheet_of_one_colour_takes_the_texts_and_one_of_several_keeps_its_own() {
    let grid = Grid::new(2, 1).cell(3, 2).gap(1, 0);
    let plain = sheet(&["r.r..r.", "rrr..r."]);
    assert_eq!(
        drawn(&Font::from_sheet(&plain, grid, "u\r\ni").unwrap(), "iu"),
        [".#.#.#", ".#.###"]
    );
    let narrow = Font::from_sheet_proportional(&plain, grid, "ui", 1).unwrap();
    assert_eq!(drawn(&narrow, "i u"), ["#...#.#.", "#...###."]);
    let colored = Font::from_sheet(&sheet(&["r.r..r.", "bbb..b."]), grid, "ui").unwrap();
    assert_eq!(drawn(&colored, "iu"), [".r.r.r", ".b.bbb"]);
}

#[test]
fn a_sheet_that_cannot_be_a_font_says_why() {
    let cause =
        |rows, grid, names| Font::from_sheet(&sheet(rows), grid, names).unwrap_err().to_string();
    let grid = Grid::new(2, 1).cell(1, 1);
    assert!(cause(&["r."], grid, "abc").contains("3 characters are named for 2 cells"));
    assert!(cause(&["r"], grid, "ab").contains("does not fit"));
    assert!(cause(&["rb"], grid, "ab").contains("colour key"));
}

#[test]
fn the_japanese_fonts_have_kana_every_level_1_kanji_and_their_notice() {
    let codes = (0xb0..=0xcf).flat_map(|row| (0xa1..=0xfe).flat_map(move |cell| [row, cell]));
    let codes: Vec<u8> = codes.take(2 * 2965).collect();
    let kanji = encoding_rs::EUC_JP.decode(&codes).0;
    assert!(kanji.starts_with('亜') && kanji.ends_with('腕'));
    for (font, size) in
        [(Font::JAPANESE_SMALL, 10), (Font::JAPANESE, 12), (Font::JAPANESE_LARGE, 16)]
    {
        for character in
            kanji.chars().chain('ぁ'..='ん').chain('ァ'..='ヶ').chain("龍▲△…〜～".chars())
        {
            let picture = drawn(font, &character.to_string());
            assert!(font.has(character) && picture.concat().contains('#'), "{character}");
            assert_eq!((picture[0].len(), picture.len()), (size, size), "{character}");
        }
        assert!(font.notice().contains("/efont/") && font.notice().contains("OPEN FONT LICENSE"));
    }
}

#[test]
fn a_bdf_file_as_editors_save_it_gives_the_same_font() {
    let expected = drawn(&Font::from_bdf(TINY).unwrap(), "Aj一");
    for variant in [
        format!("\u{feff}{}", TINY.replace('\n', "\r\n")),
        TINY.replace('\n', "\r"),
        TINY.replace('\n', " \n\n\t").replace(' ', "\t "),
        TINY.to_lowercase(),
        TINY.replace("BBX", "COMMENT x\nVVECTOR 1 2\nBBX"),
        TINY.replace("FONT_ASCENT 4\nFONT_DESCENT 1\n", ""),
        TINY.replace("\nA0\n", "\nAFFF\n"),
        TINY.trim_end().into(),
    ] {
        assert_eq!(drawn(&Font::from_bdf(&variant).unwrap(), "Aj一"), expected, "{variant}");
    }
}

#[test]
fn other_character_sets_are_mapped_to_unicode_or_refused() {
    let recoded = |set: &str, code: u32| {
        let (registry, encoding) = set.split_once('-').unwrap();
        let text = TINY.replace("ISO10646", registry).replace("\"1\"", encoding);
        Font::from_bdf(text.replace("19968", &code.to_string()))
    };
    let cases = [
        ("JISX0208.1983-0", 0x306c, "一"),
        ("jisx0208.1990-0", 0x2141, "〜～"),
        ("JISX0201.1976-0", 0xb1, "ｱA"),
        ("ISO8859-1", 0xe9, "é"),
        ("ISO8859-2", 0xb3, "ł"),
        ("KSC5601.1987-0", 0x3021, "가"),
        ("GB2312.1980-0", 0x3021, "啊"),
        ("KOI8-R", 0xd1, "я"),
    ];
    for (set, code, characters) in cases {
        let font = recoded(set, code).unwrap();
        assert!(characters.chars().all(|character| font.has(character)), "{set}");
    }
    assert!(recoded("Big5-0", 1).unwrap_err().to_string().contains("big5"));
}

#[test]
fn a_bad_bdf_file_names_the_line_and_the_cause() {
    let changed = |from, to| refusal(&TINY.replacen(from, to, 1));
    assert_eq!(refusal(""), "invalid BDF font: line 1: a BDF font begins with STARTFONT");
    assert!(changed("\nE0\n", "\nG0\n").contains("line 21: expected a row of 1 hex digits"));
    assert!(changed("\nE0\n", "\n").contains("not \"ENDCHAR\""));
    assert!(changed("BBX 3 4", "BBX 300 4").contains("width of 300"));
    assert!(changed("BBX 3 4", "BBX 3 2000000000").contains("past the limit"));
    assert!(changed("ENCODING 65\n", "").contains("no ENCODING"));
    assert!(changed("75 75", "75 75 4").contains("one bit"));
    assert!(Font::load("absent.bdf").unwrap_err().to_string().starts_with("absent.bdf: "));
}

#[test]
fn cut_or_mutated_bdf_files_never_panic() {
    for length in 0..TINY.trim_end().len() {
        assert!(Font::from_bdf(&TINY.as_bytes()[..length]).is_err(), "{length}");
    }
    let (mut rng, mut refused) = (Rng::new(3), 0);
    for _ in 0..20_000 {
        let mut bytes = TINY.as_bytes().to_vec();
        for _ in 0..rng.range(1..4) {
            let at = rng.range(0..bytes.len() as i32) as usize;
            let pieces: [&[u8]; 7] = [b"-", b"0", b"255", b"1024", b"\n", b" ", b"\xff"];
            let end = at + rng.range(0..2) as usize;
            bytes.splice(at..end, pieces[rng.range(0..7) as usize].iter().copied());
        }
        let Ok(font) = Font::from_bdf(bytes).inspect_err(|_| refused += 1) else { continue };
        let style = TextStyle::new(Color::WHITE).font(&font).outline(Color::RED);
        picture(16, 16, |canvas| canvas.text_centered("Aj 一?\n\tA", canvas.bounds(), style));
    }
    assert!((5_000..20_000).contains(&refused), "{refused}");
}

fn corpus() -> PathBuf {
    PathBuf::from(env::var_os("BLITGRID_CORPUS").expect("BLITGRID_CORPUS is unset"))
        .join("fonts/bdf")
}

#[test]
#[ignore = "needs BLITGRID_CORPUS"]
fn corpus_fonts_draw_the_expected_glyphs() {
    let table = fs::read_to_string(corpus().join("expected.tsv")).unwrap();
    let rows: Vec<Vec<&str>> = table.lines().skip(1).map(|row| row.split('\t').collect()).collect();
    assert_eq!(rows.len(), 41);
    for rows in rows.chunk_by(|a, b| a[0] == b[0]) {
        let path = corpus().join(rows[0][0]);
        let (font, source) = (Font::load(&path).unwrap(), fs::read_to_string(&path).unwrap());
        let ascent = source.lines().find_map(|line| line.strip_prefix("FONT_ASCENT "));
        let ascent: i32 = ascent.unwrap().parse().unwrap();
        let unencoded = source.matches("ENCODING -1").count();
        let twins = if source.contains("JISX0208") { 7 } else { 0 };
        let count = ('\0'..=char::MAX).filter(|&character| font.has(character)).count();
        assert_eq!((count + unencoded - twins).to_string(), rows[0][1], "{}", rows[0][0]);
        for row in rows {
            let [advance, w, h, left, bottom] =
                [4, 5, 6, 7, 8].map(|at| row[at].parse::<i32>().unwrap());
            let expected = picture(32, 32, |canvas| {
                for (y, hex) in (8 + ascent - bottom - h..).zip(row[9].split(' ')) {
                    let bits = u32::from_str_radix(hex, 16).unwrap() << (32 - 4 * hex.len());
                    for x in (0..w).filter(|x| bits << x >> 31 == 1) {
                        canvas.fill_rect(Rect::new(8 + left + x, y, 1, 1), Color::WHITE);
                    }
                }
            });
            let style = TextStyle::new(Color::WHITE).font(&font);
            let actual = picture(32, 32, |canvas| canvas.text_with(row[2], (8, 8), style));
            assert_eq!(art(&actual), art(&expected), "{row:?}");
            assert_eq!(style.measure(row[2]).w, advance, "{row:?}");
        }
    }
}

#[test]
#[ignore = "needs BLITGRID_CORPUS"]
fn corpus_efont_has_the_same_kanji_as_the_built_in_font() {
    let source = Font::load(corpus().join("b12-subset.bdf")).unwrap();
    let kanji = ('一'..='龥').filter(|&character| source.has(character)).map(String::from);
    let same = kanji.filter(|kanji| drawn(&source, kanji) == drawn(Font::JAPANESE, kanji)).count();
    assert_eq!(same, 2965 - 140);
}
