//! GraphiQL, fetched at build time so that the running server needs no CDN.

use std::fs;
use std::io::read_to_string;
use std::path::Path;
use std::process::{Command, Stdio};

use anyhow::{Context, Result, bail, ensure};
use flate2::read::GzDecoder;
use sha2::{Digest, Sha256};

use crate::assets::Assets;

struct Package {
    name: &'static str,
    version: &'static str,
    /// Of the tarball.
    sha256: &'static str,
    script: &'static str,
}

// The last major versions that ship as plain scripts, which need no bundler.
const REACT: Package = Package {
    name: "react",
    version: "18.3.1",
    sha256: "8d9bed01a672e7eaf387942d781ad47c6a43089a30a0306060f9fd5ac7870347",
    script: "umd/react.production.min.js",
};
const REACT_DOM: Package = Package {
    name: "react-dom",
    version: "18.3.1",
    sha256: "031d4427a99f2f3f6cac18bbbf308594a67e4f47d10f4896fdec446505b040e0",
    script: "umd/react-dom.production.min.js",
};
const GRAPHIQL: Package = Package {
    name: "graphiql",
    version: "4.1.2",
    sha256: "6aa9cb6d82e656d38b72991264f41545889881e8dc23059199be3b94fff2ad05",
    script: "dist/index.umd.js",
};

const WITHOUT_NPM: &str = "npm could not fetch GraphiQL. To build without it: --no-default-features --features apps";

/// Adds `graphiql.js` and `graphiql.css`, each ending with Kibo's own part from `web/graphiql`.
pub fn add_to(assets: &mut Assets, web: &Path, out: &Path) -> Result<()> {
    let mut script = String::new();
    for package in [REACT, REACT_DOM, GRAPHIQL] {
        let tarball = package.fetch(out)?;
        let code = unpack(&tarball, package.script)?.replace("//# sourceMappingURL=", "// ");
        script += &format!("/*! {}\n{} */\n{code}\n", package.name, unpack(&tarball, "LICENSE")?);
    }
    script += &fs::read_to_string(web.join("graphiql/start.js"))?;
    let styles = unpack(&GRAPHIQL.fetch(out)?, "dist/style.css")? + &fs::read_to_string(web.join("graphiql/page.css"))?;
    assets.add("graphiql.js", script.as_bytes())?;
    assets.add("graphiql.css", styles.as_bytes())
}

impl Package {
    fn fetch(&self, out: &Path) -> Result<Vec<u8>> {
        let Self { name, version, .. } = self;
        let file = out.join(format!("{name}-{version}.tgz"));
        if let Ok(tarball) = self.read(&file) {
            return Ok(tarball);
        }
        let status = Command::new("npm")
            .args(["pack", "--prefer-offline", "--loglevel=error", &format!("{name}@{version}")])
            .current_dir(out)
            .stdout(Stdio::null())
            .status();
        ensure!(status.context(WITHOUT_NPM)?.success(), WITHOUT_NPM);
        self.read(&file)
    }

    fn read(&self, file: &Path) -> Result<Vec<u8>> {
        let tarball = fs::read(file)?;
        let sha256: String = Sha256::digest(&tarball).iter().map(|byte| format!("{byte:02x}")).collect();
        ensure!(sha256 == self.sha256, "{} has the SHA-256 {sha256}, not the pinned one", file.display());
        Ok(tarball)
    }
}

fn unpack(tarball: &[u8], file: &str) -> Result<String> {
    for entry in tar::Archive::new(GzDecoder::new(tarball)).entries()? {
        let entry = entry?;
        if entry.path()? == Path::new("package").join(file) {
            return Ok(read_to_string(entry)?);
        }
    }
    bail!("the package has no {file}")
}
