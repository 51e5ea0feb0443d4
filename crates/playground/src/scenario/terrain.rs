use trilha_core::terrain::{Landscape, Profile, ProfileName, Profiles};
use trilha_core::{Result, check_seed};

choice! {
    /// What the colour of the ground shows.
    Colouring {
        Height = "height",
        Slope = "slope",
        /// The cost of crossing it on the level.
        Cost = "cost",
    }
}

options! {
    /// Who crosses the terrain, and how it is shown.
    TerrainOptions {
        /// The profile that every search, genetic algorithm and tactic uses.
        profile: ProfileName = ProfileName::Walker,
        /// What each profile is.
        profiles: Profiles = Profiles::default(),
        /// Other profiles whose routes the Terrain view shows.
        compared: Vec<ProfileName> = Vec::new(),
        /// Whether the Terrain view shows the tactic in place of the routes.
        tactic: bool = false,
        colouring: Colouring = Colouring::Height,
        /// Whether the mesh is drawn.
        wireframe: bool = false,
        /// Whether its normals are drawn.
        normals: bool = false,
        /// The recipe for the next generated terrain.
        landscape: Landscape = Landscape::default(),
    }
}

impl TerrainOptions {
    /// The profile in use.
    pub fn chosen(&self) -> Profile {
        self.profiles.get(self.profile)
    }

    /// The profiles that are compared with it.
    pub fn others(&self) -> impl Iterator<Item = (ProfileName, Profile)> {
        let names = ProfileName::ALL.iter().filter(|&it| *it != self.profile && self.compared.contains(it));
        names.map(|&name| (name, self.profiles.get(name)))
    }

    /// Refuses options that make no sense.
    pub fn validate(&self) -> Result<()> {
        check_seed(self.landscape.seed)?;
        ProfileName::ALL.iter().try_for_each(|&name| self.profiles.get(name).validate())
    }
}
