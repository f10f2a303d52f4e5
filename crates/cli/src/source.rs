//! The files that the commands read.

use std::{fs, path::Path};

use blitgrid::{AssetFile, Atlas, Error, Image, Load, tiled::Map};

/// A picture file of any kind that the library loads.
pub enum Art {
    Map(Box<Map>),
    Frames(Box<Atlas<Image>>),
}

impl Load for Art {
    fn decode(file: &AssetFile) -> Result<Self, Error> {
        let extension = file.path().extension().unwrap_or_default();
        let is_xml = || file.text().is_ok_and(|text| text.trim_start().starts_with('<'));
        if extension.eq_ignore_ascii_case("tmx") || is_xml() {
            Map::decode(file).map(|map| Self::Map(map.into()))
        } else {
            Atlas::decode(file).map(|atlas| Self::Frames(atlas.into()))
        }
    }
}

/// Loads a file, unless `output` is that file or one that it names.
pub fn load<T: Load>(input: &Path, output: &Path) -> Result<T, Error> {
    let (loaded, sources) = T::gather(input)?;
    if let Ok(target) = fs::canonicalize(output)
        && sources.into_keys().any(|source| fs::canonicalize(source).is_ok_and(|it| it == target))
    {
        let cause = "the output is made from this file, so it cannot be written over";
        return Err(Error::System(cause.into()).in_file(output));
    }
    Ok(loaded)
}
