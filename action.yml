name: treepress
description: Fetch a release of treepress, verify it, and build a site.
inputs:
  input:
    description: The file, folder or project to build.
    default: docs
  output:
    description: The folder to write.
    default: site
  base-url:
    description: The address that the site will have.
    default: ""
  arguments:
    description: Further flags, such as --from mkdocs --strict.
    default: ""
  version:
    description: The release to fetch.
    default: 2.0.0
  sha256:
    description: The archive's checksum. Without it, the release's own list is trusted.
    default: ""
  repository:
    description: The address of the repository that has the release. The default is this action's own.
    default: ""
runs:
  using: composite
  steps:
    - shell: bash
      env:
        INPUT: ${{ inputs.input }}
        OUTPUT: ${{ inputs.output }}
        BASE_URL: ${{ inputs.base-url }}
        ARGUMENTS: ${{ inputs.arguments }}
        VERSION: ${{ inputs.version }}
        SHA256: ${{ inputs.sha256 }}
        REPOSITORY: ${{ inputs.repository || format('{0}/{1}', github.server_url, github.action_repository) }}
      run: '"$GITHUB_ACTION_PATH/Scripts/action"'
