use blitgrid::{Error, Load};
use blitgrid_arcade::tactics::Terrain;

use super::*;

const TILESET: &str = include_str!("../../../assets/tactics/tactics.tsx");
const TILESET_IMAGE: &[u8] = include_bytes!("../../../assets/tactics/tileset.png");
const GROUND: [&str; 4] = ["red headquarters", "plain", "sea", "blue headquarters"];
const ARMIES: [&str; 4] = ["red infantry", "", "blue ferry", ""];

/// A tile's number in a map, by its class; or else the number itself.
fn gid(class: &str) -> u32 {
    let line = TILESET.lines().find(|line| line.contains(&format!("type=\"{class}\"")));
    let id = line.map(|line| line.split('"').nth(1).unwrap().parse::<u32>().unwrap() + 1);
    id.unwrap_or_else(|| class.parse().unwrap_or(0))
}

fn tmx(width: usize, layers: &[&[&str]], more: &str) -> String {
    let size = format!(r#"width="{width}" height="{}""#, layers[0].len() / width);
    let layers = layers.iter().map(|classes| {
        let gids: Vec<_> = classes.iter().map(|class| gid(class).to_string()).collect();
        format!(r#"<layer {size}><data encoding="csv">{}</data></layer>"#, gids.join(","))
    });
    format!(
        r#"<map orientation="orthogonal" {size} tilewidth="24" tileheight="24">
           <tileset firstgid="1" source="../art/tactics.tsx"/>{}{more}</map>"#,
        layers.collect::<String>()
    )
}

fn files(map: &str) -> [(&'static str, &[u8]); 3] {
    [
        ("maps/mine.tmx", map.as_bytes()),
        ("art/tactics.tsx", TILESET.as_bytes()),
        ("art/tileset.png", TILESET_IMAGE),
    ]
}

fn load(map: &str) -> Result<Battle, Error> {
    Battle::load_with("maps/mine.tmx", |name| Some(files(map).iter().find(|it| it.0 == name)?.1))
}

fn own_map(map: &str) -> Setup {
    let setup = setup_with(Game::Tactics, &[("map", "maps/mine.tmx")]);
    files(map).into_iter().fold(setup, |setup, (name, bytes)| setup.file(name, bytes))
}

/// A map with every terrain, every kind of unit, and the longest figures.
pub fn everything() -> (Setup, Battle) {
    let named = |terrain: Terrain| match terrain.is_property() {
        true => format!("red {}", terrain.name()),
        false => terrain.name().into(),
    };
    let mut ground: Vec<String> = Terrain::all().map(named).collect();
    ground.extend(
        Kind::all().map(|_| "port".into()).chain(["town".into(), "blue headquarters".into()]),
    );
    let mut units = vec![String::new(); 12];
    units.extend(
        Kind::all()
            .map(|kind| format!("red {}", kind.name()))
            .chain(["".into(), "blue tank".into()]),
    );
    let [ground, units] =
        [&ground, &units].map(|it| it.iter().map(String::as_str).collect::<Vec<_>>());
    let most = r#"<properties><property name="funds" value="999999"/><property name="days" value="999"/></properties>"#;
    let map = tmx(12, &[&ground, &units], most);
    (own_map(&map), load(&map).unwrap())
}

#[track_caller]
fn assert_refused(map: &str, cause: &str) {
    let error = load(map).unwrap_err().to_string();
    assert!(error.starts_with("maps/mine.tmx: ") && error.contains(cause), "{error}");
}

#[test]
fn a_map_that_cannot_be_played_is_refused_by_its_cell() {
    let with = |layer: usize, cell: usize, class| {
        let mut layers = [GROUND, ARMIES, [""; 4]];
        layers[layer][cell] = class;
        tmx(2, &[&layers[0], &layers[1], &layers[2]], "")
    };
    assert_refused(&with(0, 0, "plain"), "cell (0, 0): red is here, but has no headquarters");
    assert_refused(&with(0, 1, "blue headquarters"), "cell (1, 1): a second blue headquarters");
    assert_refused(&with(0, 1, "12"), "cell (1, 0): unknown tile");
    assert_refused(&with(1, 3, "999"), "cell (1, 1)");
    assert_refused(&with(1, 1, "red destroyer"), "cell (1, 0): a red destroyer cannot be on plain");
    assert_refused(&with(1, 2, "blue tank"), "cell (0, 1): a blue tank cannot be on sea");
    assert_refused(&with(0, 1, ""), "cell (1, 0): no terrain");
    assert_refused(&with(2, 0, "red tank"), "cell (0, 0): two units");
    assert_refused(&with(1, 0, ""), "red has no unit and nowhere to build one");
    assert_refused(&tmx(1, &[&["plain"]], ""), "red has no headquarters");
    assert_refused(&tmx(1, &[&[""]], ""), "it has no tiles");
    assert_refused(&tmx(65, &[&["sea"; 65]], ""), "cell (64, 0): the map is past the limit");
    let crowd = [&GROUND[..], &["plain"; 51]].concat();
    let army = [&ARMIES[..], &["blue mech"; 51]].concat();
    assert_refused(&tmx(55, &[&crowd, &army], ""), "blue has 52 units");
}

#[test]
fn settings_may_be_numbers_or_text_in_any_case() {
    let with = |property: &str| {
        tmx(2, &[&GROUND, &ARMIES], &format!("<properties><property {property}/></properties>"))
    };
    for days in [
        r#"name="days" type="int" value="12""#,
        r#"name="Days" value=" 12""#,
        r#"name="days" type="float" value="12""#,
    ] {
        assert_eq!(load(&with(days)).unwrap().last_day(), 12);
    }
    assert_eq!(load(&with(r#"name="funds" value="500""#)).unwrap().funds(Side::Blue), 500);
    for days in ["0", "soon", "1.5", "1000"] {
        assert_refused(&with(&format!(r#"name="days" value="{days}""#)), "from 1 to 999");
    }
}

#[test]
fn units_may_be_objects_and_an_empty_margin_is_left_out() {
    let objects = format!(
        r#"<objectgroup><object gid="{}" x="24" y="24" width="24" height="24"/>
           <object class="Blue_Ferry" x="80" y="9"><point/></object>
           <object name="a note" x="900" y="900"/></objectgroup>"#,
        gid("red infantry")
    );
    let ground = [&[""], &GROUND[..], &[""; 5]].concat();
    assert_eq!(load(&tmx(5, &[&ground], &objects)), load(&tmx(4, &[&GROUND, &ARMIES], "")));
    assert_refused(&tmx(5, &[&ground], &objects.replace("80", "60")), "cell (2, 0): a blue ferry");
}

#[test]
fn a_players_own_map_travels_in_a_replay_and_in_a_save() {
    let map = tmx(2, &[&GROUND, &ARMIES], "");
    let (harness, battle) = (&mut open(own_map(&map)), load(&map).unwrap());
    let order = Order::Move { from: 0, to: 1, act: Act::Wait };
    Player::new(Hand::Keys, harness, &battle).give(&battle, order);
    assert_replays(harness);

    let resumed = &mut reopen(harness);
    Hand::Keys.visit(resumed, Game::Tactics);
    Hand::Keys.choose(resumed, "Continue");
    Player::new(Hand::Keys, resumed, &battle).play(saved(harness), 5, |_| {});
    assert_eq!(state(resumed)["winner"], "red");
    Hand::Keys.choose(resumed.wait(60), "Play again");
    Player::new(Hand::Keys, resumed, &battle).give(&battle, order);
    assert_eq!(saved(resumed), saved(harness));
}

#[cfg(feature = "window")]
#[test]
fn the_program_records_a_map_with_its_tileset_and_refuses_a_bad_one() {
    use std::{fs, process::Command};

    let folder = std::path::Path::new(env!("CARGO_TARGET_TMPDIR")).join("tactics-map");
    let write = |map: &str| {
        for (name, bytes) in files(map) {
            fs::create_dir_all(folder.join(name).parent().unwrap()).unwrap();
            fs::write(folder.join(name), bytes).unwrap();
        }
    };
    let run = |arguments: &str| {
        let mut program = Command::new(env!("CARGO_BIN_EXE_blitgrid-arcade"));
        program.current_dir(&folder).args(["--headless", "--status"]).args(arguments.split(' '));
        program.output().unwrap()
    };
    write(&tmx(2, &[&GROUND, &["red ferry", "", "", ""]], ""));
    let refused = run("tactics --demo --map maps/mine.tmx");
    assert_eq!(refused.status.code(), Some(1));
    assert_eq!(
        String::from_utf8_lossy(&refused.stderr),
        "blitgrid-arcade: maps/mine.tmx: invalid map: cell (0, 0): a red ferry cannot be on headquarters\n"
    );

    write(&tmx(2, &[&GROUND, &ARMIES], ""));
    let played = run("tactics --demo --map maps/mine.tmx --record mine.replay");
    assert!(String::from_utf8_lossy(&played.stdout).contains(r#""winner":"red""#));
    ["maps", "art"].into_iter().for_each(|name| fs::remove_dir_all(folder.join(name)).unwrap());
    assert_eq!(run("--replay mine.replay").stdout, played.stdout);
}
