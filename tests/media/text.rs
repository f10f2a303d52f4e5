use blitgrid::prelude::*;
use blitgrid::{Harness, Setup};

const PLAIN: TextStyle = TextStyle::new(Color::WHITE);
const JAPANESE: TextStyle = PLAIN.font(Font::JAPANESE);

pub fn picture(width: u32, height: u32, draw: impl FnOnce(&mut Canvas)) -> Image {
    let mut frame = Surface::<Rgba8>::new(width, height).unwrap();
    draw(&mut frame.canvas());
    frame.to_image()
}

/// Black is `.`, white `#`, red `r` and blue `b`.
pub fn art(image: &Image) -> Vec<String> {
    let letter = |x, y| match image.pixel((x, y)).unwrap().to_bytes() {
        [0, 0, 0, _] => '.',
        [255, 255, 255, _] => '#',
        [255, 0, 0, _] => 'r',
        [0, 0, 255, _] => 'b',
        _ => '?',
    };
    let Rect { w, h, .. } = image.bounds();
    (0..h).map(|y| (0..w).map(|x| letter(x, y)).collect()).collect()
}

fn wrapped(style: TextStyle, text: &str, width: i32) -> String {
    let mut lines = Vec::new();
    style.wrap(text, width, |line| lines.push(line));
    lines.join("/")
}

#[test]
fn the_default_font_draws_and_measures_as_plain_text_does() {
    let text = format!("{}\r\n\n龍 end ", (' '..='~').collect::<String>());
    for scale in 1..=2 {
        let plain = picture(1600, 70, |c| c.text_scaled(&text, (-3, 1), scale, Color::WHITE));
        let styled = picture(1600, 70, |c| c.text_with(&text, (-3, 1), PLAIN.scale(scale)));
        assert_eq!(plain.as_bytes(), styled.as_bytes());
        assert_eq!(PLAIN.scale(scale).measure(&text), text_bounds(&text, scale));
    }
}

#[test]
fn text_is_aligned_in_a_rectangle_or_about_a_point() {
    let rect = Rect::new(10, 10, 60, 40);
    let expected = picture(80, 60, |c| {
        c.text("Game", (24, 21), Color::WHITE);
        c.text("over!!", (16, 31), Color::WHITE);
    });
    let centered = picture(80, 60, |c| c.text_centered("Game over!!", rect, Color::WHITE));
    assert_eq!(art(&centered), art(&expected));
    let anchored =
        picture(80, 60, |c| c.text_with("Game\nover!!", (40, 30), PLAIN.center().middle()));
    assert_eq!(art(&anchored), art(&expected));
    assert_eq!(PLAIN.right().bottom().measure_in("Game over!!", rect), Rect::new(22, 32, 48, 18));
    assert_eq!(PLAIN.line_gap(0).scale(2).line_height(), 16);
    assert!(PLAIN.measure("").is_empty());
}

#[test]
fn english_breaks_at_spaces_and_hyphens_and_inside_a_word_only_if_it_must() {
    assert_eq!(wrapped(PLAIN, "one two   three  ", 56), "one two/three");
    assert_eq!(wrapped(PLAIN, "a well-known one", 64), "a well-/known/one");
    assert_eq!(wrapped(PLAIN, "a unbreakable", 40), "a/unbre/akabl/e");
    assert_eq!(wrapped(PLAIN, "  a\r\n\r\nb", 40), "  a//b");
    assert_eq!(wrapped(PLAIN, "go 10\u{a0}km", 56), "go/10\u{a0}km");
    assert_eq!(wrapped(PLAIN, "ab", 0), "a/b");
}

#[test]
fn japanese_breaks_anywhere_but_where_kinsoku_forbids() {
    let in_four = |text| wrapped(JAPANESE, text, 48);
    assert_eq!(in_four("将棋を指します"), "将棋を指/します");
    assert_eq!(in_four("勝ちです。次へ"), "勝ちで/す。次へ");
    assert_eq!(in_four("次の札「月」です"), "次の札/「月」で/す");
    assert_eq!(in_four("花札のゲーム"), "花札の/ゲーム");
    assert_eq!(in_four("これはチェック"), "これは/チェック");
    assert_eq!(in_four("得点は1200点"), "得点は/1200点");
    assert_eq!(in_four("今すぐStartを"), "今すぐ/Startを");
}

#[test]
fn wrapping_loses_nothing_and_fits() {
    let pieces =
        ["a", "word", " ", "  ", "-", "\n", "龍", "。", "「", "ー", "\t", "\u{feff}", "😀"];
    let mut rng = Rng::new(1);
    for _ in 0..2000 {
        let text: String =
            (0..rng.range(0..30)).map(|_| pieces[rng.range(0..13) as usize]).collect();
        let width = rng.range(12..90);
        let mut kept = String::new();
        JAPANESE.wrap(&text, width, |line| {
            assert!(JAPANESE.measure(line.trim_start_matches([' ', '\t', '\u{feff}'])).w <= width);
            kept += line;
        });
        let ink = |text: &str| text.replace([' ', '\t', '\n', '\u{feff}'], "");
        assert_eq!(ink(&kept), ink(&text));
        let in_pieces = std::fmt::from_fn(|f| text.chars().try_for_each(|c| write!(f, "{c}")));
        let rect = Rect::new(0, 0, width, 60);
        let whole = picture(90, 60, |c| c.text_centered(&text, rect, JAPANESE));
        assert!(whole == picture(90, 60, |c| c.text_centered(in_pieces, rect, JAPANESE)));
    }
}

#[test]
fn outlines_and_shadows_match_a_plain_reference() {
    let tall = Image::from_rgba(140, 70, {
        let mut rng = Rng::new(2);
        (0..140 * 70)
            .flat_map(|_| [9, 9, 9, 255 * u8::from(rng.range(0..12) == 0)])
            .collect::<Vec<_>>()
    });
    let tall = Font::from_sheet(&tall.unwrap(), Grid::new(2, 1).cell(70, 70), "ab").unwrap();
    let japanese = "Wij 龍王の駒を、敵陣へ進める。 MMMM ┼┼\n二行目";
    let [ink, outline, shadow] =
        [0xffffff, 0xff0000, 0x0000ff].map(|rgb| Color::hex(rgb).with_alpha(150));
    for (font, text) in [(Font::JAPANESE, japanese), (Font::DEFAULT, japanese), (&tall, "aba  b")] {
        let body = picture(460, 90, |c| c.text_with(text, (4, 4), PLAIN.font(font)));
        let is_body = |x, y| body.pixel((x, y)) == Some(Color::WHITE);
        let is_near = |x: i32, y: i32| (0..9).any(|at| is_body(x + at % 3 - 1, y + at / 3 - 1));
        for (scale, x, y) in [(1, 4, 4), (1, -37, -5), (3, -100, -2)] {
            let expected = picture(400, 80, |canvas| {
                for (i, j) in (0..460).flat_map(|i| (0..90).map(move |j| (i, j))) {
                    let cell = Rect::new(x + (i - 4) * scale, y + (j - 4) * scale, scale, scale);
                    if is_near(i - 1, j - 1) {
                        canvas.fill_rect(cell, shadow);
                    }
                    if is_near(i, j) {
                        canvas.fill_rect(cell, if is_body(i, j) { ink } else { outline });
                    }
                }
            });
            let style = TextStyle::new(ink).font(font).scale(scale).outline(outline).shadow(shadow);
            assert!(
                picture(400, 80, |c| c.text_with(text, (x, y), style)) == expected,
                "{scale} {x}"
            );
        }
    }
}

#[test]
fn drawing_at_the_ends_of_i32_does_not_panic_or_mark() {
    let far = [i32::MIN, i32::MAX];
    let image = picture(8, 8, |canvas| {
        for (at, size) in far.into_iter().flat_map(|at| far.map(|size| (at, size))) {
            let style = JAPANESE.scale(size).line_gap(at).outline(Color::RED).shadow(Color::RED);
            canvas.text_with("龍\nab", (at, at), style.right().bottom());
            canvas.offset((at, at)).text_centered("龍 ab", Rect::new(at, at, size, size), style);
            assert!(style.measure_in("龍\nab", Rect::new(at, at, size, size)).w >= 0);
        }
    });
    assert_eq!(art(&image), ["........"; 8]);
}

#[test]
fn drawing_and_measuring_allocate_nothing() {
    let mut frame = Surface::<Rgba8>::new(64, 64).unwrap();
    let (mut canvas, style) = (frame.canvas(), JAPANESE.outline(Color::RED).shadow(Color::RED));
    canvas.text("Finds the SIMD level", (0, 0), Color::WHITE);
    let counted = allocation_counter::measure(|| {
        canvas.text_centered(format_args!("得点は{}点です。", 120), canvas.bounds(), style);
        assert_eq!(style.measure(1234).w, 24);
    });
    assert_eq!(counted.count_total, 0);
}

struct Specimen;

impl Scene for Specimen {
    fn draw(&self, canvas: &mut Canvas) {
        canvas.clear(Color::hex(0x2d4a3e));
        let sample = "Koi-Koi 12文、猪鹿蝶。王将と龍馬「ありがとう」▲７六歩△…→★×○é♪ｱｲ 蝉の鋲";
        let mixed = Font::DEFAULT.or(Font::JAPANESE);
        let fonts = [Font::JAPANESE_SMALL, Font::JAPANESE, Font::JAPANESE_LARGE, &mixed];
        for (font, y) in fonts.into_iter().zip([4, 20, 38, 60]) {
            canvas.text_with(sample, (4, y), PLAIN.font(font));
        }
        let title = JAPANESE.scale(2).outline(Color::BLACK).shadow(Color::hex(0x802020));
        canvas.text_centered("花札 Hanafuda 😀", Rect::new(0, 76, 640, 34), title);
        let menu = Menu::new(Rect::new(0, 110, 320, 110), "設定").font(Font::JAPANESE);
        let menu = menu.slider(0, "音量", 7, 0..=10).toggle(1, "画面の揺れ", true);
        menu.button(2, "戻る").draw(canvas);
        let message = "対局の途中です。保存して終了すると、次回は「続きから」で再開できます。";
        let dialog = Menu::dialog(Rect::new(320, 110, 260, 110), "終了しますか？", message);
        dialog.font(Font::JAPANESE).button(0, "はい").button(1, "いいえ").draw(canvas);
    }
}

#[test]
fn japanese_fonts_and_menus_look_as_they_did() {
    Harness::new(Setup::new(640, 220), Specimen).assert_golden("tests/media/golden/japanese.png");
}
