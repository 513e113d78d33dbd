import OutlineSite

print(try JoinedScripts.source())
