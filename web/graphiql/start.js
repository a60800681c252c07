// Starts GraphiQL. Its requests carry the staff app's session cookie, since they go to the same origin.
(() => {
  const myKitas = `# Sign in at /admin first: this page
# uses that session. Ctrl-Enter runs a
# query. The book on the left explains
# every field.
query MyKitas {
  viewer {
    name
    kitas {
      id
      name
      link
      boards {
        id
        name
        noteCount
      }
    }
  }
}
`;

  const notes = `# What parents read, with no account.
# Copy "link" and a board's id from
# MyKitas into the variables below.
query Notes($link: String!, $boardId: ID!) {
  notes(link: $link, boardId: $boardId) {
    nodes {
      title
      text
      createdAt
    }
    pageInfo {
      hasNextPage
      endCursor
    }
  }
}
`;

  const reports = `# Reported notes that await a decision.
query OpenCases {
  viewer {
    kitas {
      name
      openCases {
        id
        title
        reports {
          reason
          hint
        }
      }
    }
  }
}
`;

  const notice = `# This really posts a notice, for the
# whole Kita. Copy the Kita's id from
# MyKitas into the variables below.
mutation CakeList($kitaId: ID!) {
  createNotice(
    kitaId: $kitaId
    notice: {
      title: "Who brings a cake?"
      tabs: [{ label: "Cake", places: 3 }]
    }
  ) {
    id
    expiresOn
  }
}
`;

  /** @param {{ query: string }} body @param {{ headers?: Record<string, string> }} [options] */
  const fetcher = async (body, options) => {
    const headers = { "Content-Type": "application/json", ...options?.headers };
    const response = await fetch("/graphql", { method: "POST", headers, body: JSON.stringify(body) });
    return response.json();
  };

  /** @param {string} query @param {object} [variables] */
  const tab = (query, variables) => ({ query, variables: JSON.stringify(variables, null, 2) });

  // Signing out in another tab clears GraphiQL's storage. This page would write it all back with the next keystroke.
  window.addEventListener("storage", ({ key, newValue }) => {
    if (key === "graphiql:tabState" && newValue === null) location.reload();
  });

  const defaultTabs = [tab(myKitas), tab(notes, { link: "", boardId: "" }), tab(reports), tab(notice, { kitaId: "" })];
  ReactDOM.createRoot(document.getElementById("graphiql")).render(
    React.createElement(GraphiQL, { fetcher, defaultTabs, defaultEditorToolsVisibility: "variables" }),
  );
})();
