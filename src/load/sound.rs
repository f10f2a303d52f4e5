//! Sounds as files, told apart by what they hold.

use crate::{AssetFile, Error, Load, Sample, Tune};

impl Load for Sample {
    fn decode(file: &AssetFile) -> Result<Self, Error> {
        let cause = match file.bytes().first_chunk() {
            #[cfg(feature = "wav")]
            Some(b"RIFF") => return Self::from_wav(file.bytes()),
            #[cfg(feature = "ogg")]
            Some(b"OggS") => return Self::from_ogg(file.bytes()),
            #[cfg(not(feature = "wav"))]
            Some(b"RIFF") => "reading WAV needs the feature `wav`",
            #[cfg(not(feature = "ogg"))]
            Some(b"OggS") => "reading Ogg needs the feature `ogg`",
            _ => "it is neither WAV nor Ogg",
        };
        Err(Error::Invalid { what: "sound", cause: cause.into() })
    }
}

impl Load for Tune {
    fn decode(file: &AssetFile) -> Result<Self, Error> {
        Self::parse(file.text()?)
    }
}
