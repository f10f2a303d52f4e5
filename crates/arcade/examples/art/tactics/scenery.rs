//! What stands on the ground: trees, mountains and buildings.

use blitgrid_arcade::tactics::Terrain;

/// The picture of a terrain that has one.
pub fn picture(terrain: Terrain) -> Option<&'static str> {
    Some(match terrain {
        Terrain::Forest => FOREST,
        Terrain::Mountain => MOUNTAIN,
        Terrain::Town => TOWN,
        Terrain::Factory => FACTORY,
        Terrain::Port => PORT,
        Terrain::Airfield => AIRFIELD,
        Terrain::Headquarters => HEADQUARTERS,
        _ => return None,
    })
}

const FOREST: &str = "
    .....u.........u......
    ....uut.......uut.....
    ....utt......uuutt....
    ...uuutt......uttT....
    ..uuutttT....uuuttt...
    ...uuttT....uuuttttT..
    ..uuutttt....uutttT...
    .uuuttttTTu.uuuttttt..
    ..uutttTTuutTuttttttT.
    .uuuttttTuttTuttttTTT.
    uuuttttTuuuttTttttTT..
    .tttttTuuutttTTttttTT.
    ..TTTTTTuuttTTTTTTTT..
    ....b..uuutttt.b......
    ....B.uuuttttTTB......
    .......uutttTT........
    ......uuuttttttT......
    .....uuutttttTTTT.....
    ......tttTTTTTTT......
    ..........b...........
    ..........B...........";

const MOUNTAIN: &str = "
    .........ww...........
    ........wwwl..........
    ........wwwl..........
    .......wwwlll.........
    .......wewlbl.........
    ......eeenblbb........
    ......eennbbbb........
    .....eennnbbbbb.e.....
    .....ennnbbbbbbeeb....
    ....eennnbbbbbeenbb...
    ....ennnnnbbbbennbb...
    ...eennennbbbeennbbb..
    ...ennennnnbbennbbbb..
    ..eennennnnbeennnbbbb.
    ..ennennnnbbennnnbbBb.
    .eennnnnnbbennnnbbbBb.
    .ennnnnnnbbnnnnnbbbbBb
    ennnnnnnbbbnnnnbbbbbBb
    nnnunnnnbbtbnnnbbtbbbt
    .uuuunutttttuuttttttt.";

const TOWN: &str = "
    ...........4444443..
    ...........3333332..
    ...........2222222..
    ...........wwwwwwl..
    ....43.....wgwgwgl..
    ...4433....wwwwwwl..
    ..443332...wgwgwgl..
    .44333322..wwwwwwl..
    4433333222.wgw443l..
    .wwwwwwll..ww44332..
    .wgwwgwll..w4433322.
    .wgwwgwll..443333222
    .wwwwwwll...wwwwwll.
    .wwwbbwll...wgwbwll.
    .wwwbbwll...wwwbwll.
    mmmmmmmmmmmmmmmmmmmm";

const FACTORY: &str = "
    ................lw...
    ...............ww....
    .....................
    ...............332...
    ...............wwl...
    ....4....4....4332...
    ...43...43...43wwl...
    ..433..433..433332...
    .4332.4332.4332wwl...
    433324333243332wwl...
    22222222222222222222.
    lllllllllllllllllllm.
    lclclclllggggggglllm.
    lllllllllgdddddgl3lm.
    lmmmmmmmlgggggggl3lm.
    lmmmmmmmlgdddddglllm.
    lmmmmmmmlykykykylllm.
    ddddddddddddddddddddd";

const PORT: &str = "
    ......................
    ..........ykyyyyyyyy..
    ..........yy.......d..
    ..444433..yk.......d..
    .44333332.yy......mm..
    4433333322yk..........
    2222222222yy..........
    wwwwwwwwllyk..........
    wgggwwgwllyyy.........
    mmmmmmmmmmmmmmmmmmmmmm
    m44444444444444444444m
    m333333333ww333333333m
    m333333wwwwwwww333333m
    m333333333ww333333333m
    m3333w3333ww3333w3333m
    m3333ww333ww333ww3333m
    m22222wwwwwwwwww22222m
    dddddddddddddddddddddd
    .b....b...b...b....b..";

const AIRFIELD: &str = "
    ................4433..
    ...............222222.
    ....444433.....gcccgg.
    ..4443333332....wwwl..
    .443333333322...wwwl..
    .43gggggggg22...w33l..
    .33gggggggg22...wwwl..
    .33gggggggg22...wwwl..
    mmmmmmmmmmmmmmmmmmmmmm
    dddddddddddddddddddddd
    d33ddddwwddddwwdddd33d
    dddddddwwddddwwddddddd
    d33ddddwwwwwwwwdddd33d
    dddddddwwddddwwddddddd
    d33ddddwwddddwwdddd33d
    dddddddddddddddddddddd
    mmmmmmmmmmmmmmmmmmmmmm";

const HEADQUARTERS: &str = "
    ..........l44433......
    ..........l4333322....
    ..........l33222......
    ..........l...........
    .........4433.........
    ........443332........
    .......44333322.......
    ......4433333322......
    .......wwwwwwll.......
    .43....wgwyywgl....43.
    4432...wgwyywgl...4432
    4332...wwwwwwll...4332
    wwll44444444444433wwll
    wgll33333333333322wgll
    wwll22222222222222wwll
    wwllwwwwwwwwwwwwllwwll
    wgllwgwwwggggwwwglwgll
    wwllwgwwggbbggwwglwwll
    wwllwwwwgbbbbgwwllwwll
    wwllwwwwgbbbbgwwllwwll
    mmmmmmmmllllllmmmmmmmm";
